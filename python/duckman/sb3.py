"""The vector environment in the form that Stable-Baselines3 needs, which differs from Gymnasium's."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from duckman.values import Info, Planes

INFO_KEYS = ("score", "tick", "lives", "catches", "status", "action_mask")


class DuckManVecEnv(VecEnv):
    """A ``VecEnv`` that steps in Rust. It takes the arguments of ``gymnasium.make_vec``."""

    def __init__(self, env_id: str = "DuckMan/Classic-v0", num_envs: int = 1, **options: Any) -> None:
        self.envs = gymnasium.make_vec(env_id, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options)
        self._actions: NDArray[Any] = np.zeros(num_envs, np.int64)
        self._masks: NDArray[np.int8] | None = None
        super().__init__(num_envs, self.envs.single_observation_space, self.envs.single_action_space)

    def reset(self) -> Planes:
        observations, infos = self.envs.reset(seed=self._seeds)  # type: ignore[arg-type]
        self._reset_seeds()
        self._reset_options()
        self._masks = infos["action_mask"]
        self.reset_infos = self._split(infos)
        return np.asarray(observations)

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminations, truncations, batched_infos = self.envs.step(self._actions)
        self._masks = batched_infos["action_mask"]
        infos = self._split(batched_infos)
        dones = terminations | truncations
        for index in np.flatnonzero(dones):
            self.reset_infos[index] = infos[index]
            infos[index] = {key: batched_infos["final_info"][key][index] for key in INFO_KEYS}
            infos[index]["terminal_observation"] = batched_infos["final_obs"][index]
            infos[index]["TimeLimit.truncated"] = bool(truncations[index] and not terminations[index])
        return observations, rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns each environment's legal actions, for ``MaskablePPO``."""
        if self._masks is None:
            raise gymnasium.error.ResetNeeded("the environment has no episode yet; call reset() first")
        return self._masks.astype(np.bool_)

    def get_images(self) -> list[Any]:
        return list(self.envs.render() or [])

    def close(self) -> None:
        self.envs.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        owner = self if attr_name == "action_masks" else self.envs
        return [getattr(owner, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"cannot set {attr_name!r}: an environment's options are fixed when it is created")

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        """Calls ``action_masks``, or ``state`` or ``save_replay`` of each environment."""
        if method_name == "action_masks":
            return list(self.action_masks()[list(self._get_indices(indices))])
        method = getattr(self.envs, method_name)
        return [method(*args, index=index, **kwargs) for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type[Any], indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    @staticmethod
    def _split(infos: Info) -> list[Info]:
        """Turns a dict of arrays into a dict for each environment."""
        columns = (infos[key] for key in INFO_KEYS)
        return [dict(zip(INFO_KEYS, row, strict=True)) for row in zip(*columns, strict=True)]
