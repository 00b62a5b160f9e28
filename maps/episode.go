package maps

import (
	"slices"

	"deadair/internal/words"
	"deadair/physics"
)

// Identifiers are lower case with hyphens.
type (
	// ID names a piece, zone, item, exit, search or spawn within one episode.
	ID string
	// RulesID names a ruleset.
	RulesID string
	// SideID names one of a ruleset's sides.
	SideID string
	// Style names the look of a piece or an item. It never affects play.
	Style string
	// Ground names the look of the bare table.
	Ground string
	// Special names a special rule that the ruleset defines.
	Special string
)

// InWords returns an id as players can be shown it, for a thing with no name.
func (id ID) InWords() string { return words.Label(id) }

// Ratings is the currency that casts are bought with.
type Ratings int

// Episode is a table and what is played on it. One with no sides is a map.
type Episode struct {
	Title    string
	Synopsis string
	// Poster, if it is empty, is chosen to suit the table.
	Poster   Motif
	Rules    RulesID
	Night    bool
	Specials []Special
	Table    Table
	Terrain  []Terrain
	Zones    []Zone
	Items    []Item
	Exits    []Exit
	Searches []Search
	Spawns   []Spawn
	Sides    []Side
	End      End
	Scores   []Score

	Switches   []Switch
	Triggers   []Trigger
	Objectives []Objective
	Solo       Solo
	Book       Book
}

// IsMap reports whether e is only a table, with nobody to play on it.
func (e *Episode) IsMap() bool { return len(e.Sides) == 0 }

// Side returns the side with the given id, or nil.
func (e *Episode) Side(id SideID) *Side {
	for i := range e.Sides {
		if e.Sides[i].ID == id {
			return &e.Sides[i]
		}
	}
	return nil
}

// Piece returns the terrain with the given id, or nil.
func (e *Episode) Piece(id ID) *Terrain {
	if i := slices.IndexFunc(e.Terrain, func(t Terrain) bool { return t.ID == id }); i >= 0 && id != "" {
		return &e.Terrain[i]
	}
	return nil
}

// Table is the playing surface.
type Table struct {
	Width, Depth physics.Length
	Ground       Ground
	// Picture, unless it is nil, lies over the ground.
	Picture *Picture
}

// Terrain is a piece of terrain as its author describes it.
type Terrain struct {
	physics.Piece
	ID    ID
	Name  string
	Style Style
	// Text is what a sign or a label says.
	Text string
	// Locked keeps a door or window shut to everyone, until a trigger unlocks it.
	Locked bool
	// Fortifiable lets each two-inch section of an obstacle be barricaded.
	Fortifiable bool
	// Perilous makes an area a test of whoever goes into it, under rules that have perils.
	Perilous bool
}

// IsGround reports whether a piece is an area that models can stand in.
func (t *Terrain) IsGround() bool {
	return !t.Kind.IsLine() && t.Kind != physics.Rock && t.Kind != physics.Prop && t.Kind != physics.Decor
}

// Zone is a region of the table, given in one of three ways: Points; At and
// Within; or Near and Within.
type Zone struct {
	ID ID
	// Points is a polygon that holds the bases whose centres are inside it.
	Points physics.Polygon
	// At is the centre of a circle that holds the bases that touch it.
	At *physics.Point
	// Near lists terrain ids, terrain styles and table edges (north, east,
	// south, west). The zone holds the bases whose rims are Within reach of any.
	Near   []ID
	Within physics.Length
}

// End says when play stops, besides when a side is beaten or has left.
type End struct {
	// Turns is the last turn.
	Turns int
}

// Score awards victory points.
type Score struct {
	Side   SideID
	For    Feat
	Points int
	// Of narrows the models that count to these profiles or ranks.
	Of []string
	// PerHit multiplies the points by each model's starting Hits.
	PerHit bool
	// Every is the number of turns that earn the points once.
	Every int
}

// Feat is something that earns victory points.
type Feat string

// The feats that a Score can reward.
const (
	Escaped    Feat = "escaped"    // each of the side's models that left by an exit
	Eliminated Feat = "eliminated" // each enemy model lost
	Halved     Feat = "halved"     // the enemy is down to half its models or fewer
	Lasted     Feat = "lasted"     // each Every turns that the side lives through
	Won        Feat = "won"        // the side wins by the ruleset's own verdict
)
