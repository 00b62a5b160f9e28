package physics

// Kind says how a piece of terrain acts on movement and sight.
type Kind string

// Kinds that are lines through their points.
const (
	Wall     Kind = "wall"     // stops bases and sight
	Obstacle Kind = "obstacle" // can be crossed; gives cover
	Door     Kind = "door"     // cuts the wall it lies on; stops sight unless open
	Window   Kind = "window"   // cuts the wall it lies on; otherwise an obstacle
	Ladder   Kind = "ladder"   // marks where a roof is reached without climbing
)

// Kinds that are polygons.
const (
	Rock     Kind = "rock"     // stops bases and sight
	Wood     Kind = "wood"     // rough; gives cover, and hides beyond three inches
	Rough    Kind = "rough"    // slows movement
	Hill     Kind = "hill"     // raises those on it and hides those behind it
	Building Kind = "building" // a floor and a roof, with a wall along its outline
	Ruin     Kind = "ruin"     // rough; gives cover to those in it
	Road     Kind = "road"     // open ground
	Water    Kind = "water"    // rough
	Prop     Kind = "prop"     // stops bases; gives cover, and stops sight if it has height
	Decor    Kind = "decor"    // is only painted, and acts on nothing
)

// Kinds returns every kind, lines first.
func Kinds() []Kind {
	return []Kind{Wall, Obstacle, Door, Window, Ladder, Rock, Wood, Rough, Hill, Building, Ruin, Road, Water, Prop, Decor}
}

// IsLine reports whether k is a line through its points, and not a polygon.
func (k Kind) IsLine() bool {
	return k == Wall || k == Obstacle || k == Door || k == Window || k == Ladder
}

// PieceID numbers a table's pieces from 1. Zero is no piece.
type PieceID int32

// Piece is one item of terrain.
type Piece struct {
	Kind   Kind
	Points []Point
	// Thickness is the width of a line, or of a building's walls.
	Thickness Length
	Height    Storeys
}
