// Everything that the player can hold down. One line adds an action to Input, to scripts and to
// the bindings. Keys are named as SDL names them on a US keyboard, and bind by position.
//
//     name   keys                        pad
ACTION(left,  "Left, A",                  "dpleft")
ACTION(right, "Right, D",                 "dpright")
ACTION(up,    "Up, W",                    "dpup")
ACTION(down,  "Down, S",                  "dpdown")
ACTION(jump,  "Space, Z",                 "a")
ACTION(dash,  "X, Left Shift, Right Shift", "x, b, righttrigger")
