package maps

import (
	"slices"

	"deadair/physics"
)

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
