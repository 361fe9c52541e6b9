// Every tunable. One line gives the field `tuning.group_name`, the key `group.name` for files,
// maps and --set, the slider, its tooltip and the range check. assets/tuning.toml overrides these.
//
//      group   name               default  min   max  unit
TUNABLE(jump,   buffer_time,       0.15,    0,    0.5, seconds, "A press this long before landing still jumps. 0 is off.")
TUNABLE(jump,   coyote_time,       0.1,     0,    0.5, seconds, "A press this long after running off a ledge still jumps. 0 is off.")
TUNABLE(jump,   air_jumps,         1,       0,    9,   count,   "Jumps allowed between one footing and the next.")
TUNABLE(jump,   height,            3.4,     0.5,  12,  tiles,   "How high a held jump from flat ground goes.")
TUNABLE(jump,   time_to_apex,      0.38,    0.15, 1.2, seconds, "How long a held jump takes to reach its top.")
TUNABLE(jump,   air_height,        0.75,    0.1,  2,   share,   "An air jump's height, as a share of jump.height.")
TUNABLE(jump,   cut,               0.5,     0,    1,   share,   "Upward speed kept when the rise ends early. 1 is a fixed jump.")
TUNABLE(jump,   min_rise,          0,       0,    2,   seconds, "Letting go cannot end the rise before this. 0 is off.")
TUNABLE(jump,   rise_limit,        0.5,     0,    2,   seconds, "The rise ends by itself after this, held or not.")
TUNABLE(jump,   throttle,          0.1,     0,    1,   seconds, "The least time between two pressed jumps. A press inside it is buffered.")
TUNABLE(jump,   reset_velocity,    true,    0,    1,   flag,    "On: a jump replaces vertical speed. Off: it adds to it.")
TUNABLE(jump,   apex_gravity,      0.5,     0.05, 1,   share,   "Gravity near the top of a held jump. 1 is off.")
TUNABLE(jump,   apex_zone,         0.2,     0,    0.8, share,   "The top is wherever vertical speed is under this share of take-off speed.")
TUNABLE(jump,   landing_grace,     0.08,    0,    0.5, seconds, "A press this close to landing waits for the ground, and saves the air jump. 0 is off.")
TUNABLE(jump,   corner_correction, 0.35,    0,    1,   tiles,   "How far a head bump slides round a corner. 0 is off.")

TUNABLE(run,    speed,             10,      0.5,  30,  speed,   "Top running speed.")
TUNABLE(run,    acceleration_time, 0.1,     0,    2,   seconds, "From standing to top speed.")
TUNABLE(run,    braking_time,      0.07,    0,    2,   seconds, "From top speed to standing, holding nothing.")
TUNABLE(run,    turning_time,      0.05,    0,    2,   seconds, "From top speed to standing, holding the other way.")
TUNABLE(run,    coasting_time,     0.3,     0,    2,   seconds, "From twice top speed down to top speed, holding on.")
TUNABLE(run,    air_control,       0.65,    0,    1,   share,   "How much of all that works in the air.")

TUNABLE(fall,   gravity,           1.4,     0.25, 4,   share,   "Gravity when falling, as a multiple of the rise's.")
TUNABLE(fall,   max_speed,         20,      1,    60,  speed,   "Top falling speed.")

TUNABLE(player, width,             0.75,    0.25, 3,   tiles,   "The body's width. It grows once there is room.")
TUNABLE(player, height,            0.9,     0.25, 3,   tiles,   "The body's height. It grows once there is room.")
TUNABLE(player, hurt_margin,       0.1,     0,    0.5, tiles,   "How deep danger may graze the body and do no harm.")
TUNABLE(player, respawn_time,      0.4,     0,    2,   seconds, "From a death to the next attempt.")

TUNABLE(camera, view_height,       17,      6,    60,  tiles,   "Tiles from top to bottom, as nearly as a whole-number zoom allows.")
TUNABLE(camera, dead_zone,         1,       0,    8,   tiles,   "How far the player can move to either side before the camera follows.")
TUNABLE(camera, look_ahead,        3,       0,    10,  tiles,   "How far the camera leads a run.")
TUNABLE(camera, lag,               0.18,    0,    1,   seconds, "How long the camera takes to catch up most of the way.")
