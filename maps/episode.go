package maps

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
func (id ID) InWords() string {
	first, size := utf8.DecodeRuneInString(string(id))
	if id == "" {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(string(id[size:]), "-", " ")
}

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

// Item is something that lies on the table and can be carried.
type Item struct {
	ID    ID
	Name  string
	Style Style
	At    physics.Point
	Level physics.Storeys
	// HiddenIn, in place of At, lists searches of which one secretly holds it.
	HiddenIn []ID
	// Kind, if it is empty, is the ruleset's own.
	Kind ItemKind
	// Major marks the chief plot point, under rules that have them.
	Major bool
}

// ItemKind says what is done with an item.
type ItemKind string

// The kinds of item.
const (
	Carried   ItemKind = "carried"    // picked up, and perhaps brought to an exit
	PlotPoint ItemKind = "plot-point" // won by a search, and held for points
	Token     ItemKind = "token"      // uncovered for a roll on a table of finds
)

// KindUnder returns the item's kind under rules whose own kind is native.
// One that is hidden, or of a kind that those rules do not have, is carried.
func (it *Item) KindUnder(native ItemKind) ItemKind {
	if len(it.HiddenIn) == 0 && (it.Kind == "" || it.Kind == native) {
		return native
	}
	return Carried
}

// Exit is a way off the table.
type Exit struct {
	ID   ID
	Name string
	Side SideID
	// Zone is where a model must stand to leave.
	Zone  ID
	Level physics.Storeys
	// Across instead makes the exit a gate of this width, where a line from the
	// side's starting place through the table's centre meets the far edge.
	Across physics.Length
	// Needs are the items that must have been brought to the zone.
	Needs []ID
	// When keeps it shut except while these all hold.
	When []Condition
	// Together makes leaving one choice in the end phase, which takes everyone
	// in the zone and ends the episode. Otherwise models leave one by one.
	Together bool
	// Spares keeps those who are then left behind from counting as lost, unless
	// all of them are helpless.
	Spares bool
}

// Search is a place where models can look for something.
type Search struct {
	ID   ID
	Name string
	// In is the building, other polygon or zone that the searcher must stand in.
	In ID
	// Once allows a single search in the whole episode.
	Once bool
	// Finds has one entry for each face of the die, in the ruleset's words, or is empty.
	Finds []Find
}

// Find names what a search turns up.
type Find string

// Spawn brings reinforcements in every end phase.
type Spawn struct {
	ID   ID
	Side SideID
	// Zones are where they may arrive. A zone with a Post shuts when the
	// post's keeper is removed.
	Zones []ID
	// Clear is the least distance from any enemy.
	Clear physics.Length
	// Ratings has the amount to spend for each face of the die.
	Ratings []Ratings
	// Of, unless it is empty, lists the only profiles that it buys.
	Of []ProfileID
	// When holds it back except while these all hold.
	When []Condition
}

// Buys reports whether the spawn may buy one of its side's profiles. It buys a rare one only by name.
func (s *Spawn) Buys(profile ProfileID, rare bool) bool {
	return slices.Contains(s.Of, profile) || len(s.Of) == 0 && !rare
}

// Side says who plays for one side and where they start. Sides deploy in the
// order they are listed.
type Side struct {
	ID SideID
	// Goal tells the player what to do, in one sentence.
	Goal string
	// Budget limits the cast. Share instead makes the limit a percentage of
	// the other side's total. With neither, the players agree on one.
	Budget Ratings
	Share  int
	// MinModels and MaxModels limit the cast's size, unless they are zero.
	MinModels, MaxModels int
	Deploy               Deployment
	// Posts are free models that each keep a zone.
	Posts []Post
	// Models is the ready cast.
	Models []Member
	// Fill is the profile that the rest of the budget is spent on.
	Fill ProfileID
}

// Deployment says where a side's models start.
type Deployment struct {
	Zones []ID
	// Evenly shares the models among the zones as equally as can be.
	Evenly bool
	// Choose has the side pick one of the zones, and all start in it.
	Choose bool
	// NearPosts, unless it is zero, lets each post start anywhere in its zone, and
	// shares the models among the posts, within this distance of them.
	NearPosts physics.Length
	// Apart is the least gap between two models, and Together the greatest.
	Apart, Together physics.Length
}

// Post is a model that the episode gives a side for nothing, and that starts on At.
type Post struct {
	// Member is the model. Its Count means nothing.
	Member
	At    physics.Point
	Level physics.Storeys
	// Waits keeps it from acting or being attacked until a trigger has it join.
	Waits bool
	// Zone is the spawn zone that it keeps. With one, the cast may not buy more of its profile.
	Zone ID
	// Unless is a zone. If an enemy has set up in it, the post is left out and its Zone is shut.
	Unless ID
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

// PostsInPlay is how many of a side's posts a game usually has: all but one if any can be left out.
func (s *Side) PostsInPlay() int {
	if slices.ContainsFunc(s.Posts, func(p Post) bool { return p.Unless != "" }) {
		return len(s.Posts) - 1
	}
	return len(s.Posts)
}

// IDs lists those of the side's models and posts.
func (s *Side) IDs() (ids []ID) {
	for i := range s.Models {
		ids = append(ids, s.Models[i].ID)
	}
	for i := range s.Posts {
		ids = append(ids, s.Posts[i].ID)
	}
	return slices.DeleteFunc(ids, func(id ID) bool { return id == "" })
}
