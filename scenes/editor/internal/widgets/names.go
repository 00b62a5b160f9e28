package widgets

import (
	"deadair/physics"
)

// EffectOf says what a kind of terrain does in play.
func EffectOf(k physics.Kind) string {
	return map[physics.Kind]string{
		physics.Wall:     "Stops models and sight.",
		physics.Obstacle: "A fence, hedge or low wall. It can be crossed, and gives cover.",
		physics.Door:     "Cuts the wall that it is in. It stops sight until it is opened.",
		physics.Window:   "Cuts the wall that it is in. Models see and climb through it.",
		physics.Ladder:   "Leads to a building's roof without a climb.",
		physics.Rock:     "Stops models and sight.",
		physics.Wood:     `Slows models and gives cover. Nobody sees through more than 3" of it.`,
		physics.Rough:    "Slows models.",
		physics.Hill:     "Raises those on it, and hides those behind it.",
		physics.Building: "Walls, a floor, and a roof that models can stand on.",
		physics.Ruin:     "Slows models, and gives cover to those in it.",
		physics.Road:     "Open ground.",
		physics.Water:    "Slows models.",
		physics.Prop:     "Stops models and gives cover. With a storey of height, it stops sight too.",
		physics.Decor:    "Only for show: models walk over it and see past it.",
	}[k]
}
