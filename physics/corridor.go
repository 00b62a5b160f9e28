package physics

// Sight is how well one base sees another.
type Sight uint8

// The degrees of sight, worst first.
const (
	Hidden Sight = iota
	Cover
	Clear
)

// String returns "hidden", "cover" or "clear".
func (s Sight) String() string {
	switch s {
	case Hidden:
		return "hidden"
	case Cover:
		return "cover"
	default:
		return "clear"
	}
}

// Corridor is a judgement of sight with its reasons.
type Corridor struct {
	From, To Base
	Sight    Sight
	// Clear is the percentage of the corridor that nothing blocks. Covered is
	// the percentage that crosses cover more than an inch from the first base.
	Clear, Covered int
	// Wood is how much wood the centre line passes through.
	Wood Length
	// InCover is set if the second base stands in a wood or a ruin.
	InCover bool
	// Rays is an even sample of the corridor's lines, from one side to the other.
	Rays []Ray
	// Pieces and Bodies (indexes into Scene.Bodies) are what is in the way, in
	// rising order.
	Pieces []PieceID
	Bodies []int
}

// Ray is one line of a corridor, from rim to rim.
type Ray struct {
	From, To         Point
	Blocked, Covered bool
	// Stop is where the ray is first blocked, or else To.
	Stop Point
}
