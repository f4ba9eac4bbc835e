"""Trains Stable-Baselines3's PPO on Classic, with the environments stepped in Rust.

pip install stable-baselines3
python sb3_ppo.py
"""

import argparse

from stable_baselines3 import PPO
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import VecMonitor

from duckman.sb3 import DuckManVecEnv

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=500_000)
    steps = parser.parse_args().steps

    envs = VecMonitor(DuckManVecEnv("DuckMan/Classic-v0", num_envs=64, step="tile", max_episode_steps=1_000))
    model = PPO("MlpPolicy", envs, n_steps=32, batch_size=512, learning_rate=1e-3, gamma=0.95, seed=0)
    print("Mean score before training:", evaluate_policy(model, envs, n_eval_episodes=64, deterministic=False)[0])
    model.learn(steps)
    print("Mean score after training:", evaluate_policy(model, envs, n_eval_episodes=64, deterministic=False)[0])
