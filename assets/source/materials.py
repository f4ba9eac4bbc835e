"""The floor and wall materials of each Duck-Man location, in the order of the rows of `places.png`."""

from dataclasses import dataclass

from textures import brickwork, chequered, line, oval, scatter, solid_fill


@dataclass(frozen=True)
class Materials:
    # The patterns for the floor and for the ground outside the maze. They repeat every two cells.
    floor: str
    ground: str
    # The patterns for a wall's top and front. They repeat every cell.
    top: str
    front: str
    outline: str
    rim: str
    rim_width: int = 10
    corner_radius: int = 30
    # The radius of the lumps along the edge of a natural wall, such as a hedge.
    lumps: int = 0
    # A decoration that is repeated along the rim, and the distance between its copies.
    trim: str = ""
    trim_spacing: int = 32
    # The colour of water where it meets a wall.
    foam: str = ""


TUFT = line("M-7 4L-10-5M0 4V-8M7 4L10-5", 4)
RIPPLE = line("M-22 0Q-11 8 0 0Q11 8 22 0", 5)
LEAF = '<path d="M-12 0Q0-12 12 0Q0 12-12 0Z" fill="currentColor"/>'
BLOSSOM = line("M-4-4L4 4M4-4L-4 4", 7) + oval(2, 2, "#7a4a20")
CRACK = line("M-16-6L-5 0L2-4L15 5M-5 0L-3 9", 3)

POND = Materials(
    floor=solid_fill("#0f3358") + scatter(oval(46, 16), ["#10375e"], 2, 256) + scatter(RIPPLE, ["#184672"], 3, 256),
    ground=solid_fill("#2f6b3c")
    + scatter(oval(44, 20), ["#337240"], 2, 256)
    + scatter(TUFT, ["#3f8449", "#285e37"], 4, 256),
    top=solid_fill("#58a246") + scatter(TUFT, ["#6db852", "#478d3e"], 3),
    front=solid_fill("#77502f") + scatter(oval(7, 4), ["#5e3d25", "#93693f"], 6),
    outline="#1d3322",
    rim="#7cc658",
    rim_width=8,
    lumps=13,
    foam="#78c8f0",
)
HEDGES = Materials(
    floor=solid_fill("#2e2426") + scatter(oval(5, 3), ["#392d2d", "#261d20"], 9, 256, 180),
    ground=chequered("#35683a", "#3b7340") + scatter(TUFT, ["#457f47"], 2, 256),
    top=solid_fill("#1f7c4c") + scatter(LEAF, ["#2f9c5a", "#176a44", "#3cab62"], 6, max_rotation=180),
    front=solid_fill("#0f4a35") + scatter(LEAF, ["#186040", "#0b3a2c"], 7, max_rotation=180),
    outline="#082419",
    rim="#42b066",
    rim_width=6,
    corner_radius=18,
    lumps=12,
)
CANALS = Materials(
    floor=solid_fill("#08383f") + scatter(line("M-24 0H8M18 0H26M-10 11H16", 4), ["#0f4a51", "#0c434a"], 3, 256),
    ground=brickwork("#3d3c4e", ["#53526a", "#4d4c63", "#585670"], (64, 32), 256, 12),
    top=brickwork("#8f7a5e", ["#b09a76", "#a8916e", "#b7a17c"], (64, 32)),
    front=brickwork("#40382f", ["#76644e", "#6a5a47"], (32, 16)) + '<path d="M0 39h128v12H0Z" fill="#35573f"/>',
    outline="#1c2326",
    rim="#dcc9a2",
    rim_width=12,
    corner_radius=20,
    foam="#60d8d8",
)
LANE = Materials(
    floor=brickwork("#1a1b27", ["#222433", "#252737", "#20222f"], (64, 32), 256, 11),
    ground=brickwork("#303346", ["#43475e", "#3f4359", "#474b63"], (128, 64), 256),
    top=brickwork("#6e3a32", ["#b8573c", "#c46444", "#a94d38", "#b8573c"], (64, 32)),
    front=brickwork("#3f2222", ["#7d352b", "#6e2d27"], (32, 16)),
    outline="#22121a",
    rim="#dd8a62",
    rim_width=5,
    corner_radius=6,
)
WELL = Materials(
    floor=brickwork("#141026", ["#1c1735", "#1f193a", "#1a1531"], (128, 64), 256, 22),
    ground=solid_fill("#2a2250")
    + scatter(oval(38, 16), ["#30275a", "#251e48"], 3, 256)
    + scatter(CRACK, ["#1d173b"], 2, 256),
    top=solid_fill("#3f3a78") + scatter(oval(15, 11), ["#524c94", "#4a458a", "#3d6a80"], 4, max_rotation=60),
    front=brickwork("#1e1a42", ["#39336e", "#312c62"], (32, 16), radius=6),
    outline="#0e0b22",
    rim="#35306a",
    trim='<rect x="-16" y="-12" width="32" height="26" rx="12" fill="#6d66b8" stroke="#27224f" stroke-width="3"/>'
    + line("M-7-4Q0-7 6-5", 4, "#948ed8"),
)
GARDENS = Materials(
    floor=solid_fill("#14302a") + scatter(TUFT, ["#1b3c33", "#112924"], 4, 256),
    ground=solid_fill("#5a3d2a")
    + line("M0 32H256M0 96H256M0 160H256M0 224H256", 20, "#4e3424")
    + line("M0 14H256M0 78H256M0 142H256M0 206H256", 5, "#66472f")
    + scatter(line("M0 5V0M0 0L-6-5M0 0L6-5", 5), ["#5c8a3c"], 3, 256),
    top=solid_fill("#3d6a2c")
    + scatter(LEAF, ["#4f8634", "#467a30"], 5, max_rotation=180)
    + scatter(BLOSSOM, ["#d884a8", "#a894dc"], 2, max_rotation=90),
    front=brickwork("#46280f", ["#8a5628", "#7c4c24"], (128, 16)),
    outline="#2a180c",
    rim="#d09a52",
    rim_width=11,
    corner_radius=6,
)
STAIRCASE = Materials(
    floor=solid_fill("#380f2a") + line("M0 128L128 0L256 128L128 256ZM0 0L256 256M256 0L0 256", 4, "#431533"),
    ground=chequered("#3a2c4e", "#54436a") + scatter(CRACK, ["#483a5e"], 2, 256, 180),
    top=solid_fill("#a88cb4") + scatter(line("M-26-12Q-8-10 0 0T26 12", 3), ["#9a7ea8", "#b8a0c2"], 2, max_rotation=60),
    front=solid_fill("#5a4070") + line("M0 28H128M0 41H128", 6, "#866a9a"),
    outline="#1f0c20",
    rim="#e2b050",
    rim_width=7,
    corner_radius=4,
)
KEEP = Materials(
    floor=brickwork("#161b25", ["#1f2632", "#222a37", "#1d232e"], (128, 64), 256, 6),
    ground=solid_fill("#7890b6")
    + scatter(line("M-34 6Q-8-12 34 4", 7), ["#869ec2", "#6e86ac"], 3, 256)
    + scatter(oval(3, 3), ["#a4b8d4"], 4, 256),
    top=brickwork("#454d5e", ["#5f697c", "#596275", "#656f82"], (64, 32)),
    front=brickwork("#232835", ["#434b5e", "#3a4254"], (32, 16)),
    outline="#10131c",
    rim="#6f7a90",
    rim_width=12,
    corner_radius=4,
    trim='<path d="M-11-13h22v26h-22Z" fill="#59637a" stroke="#394152" stroke-width="3"/>'
    '<path d="M-10-12h20v16h-20Z" fill="#929fb6"/>',
    trim_spacing=43,
)

PLACES = [POND, HEDGES, CANALS, LANE, WELL, GARDENS, STAIRCASE, KEEP]
