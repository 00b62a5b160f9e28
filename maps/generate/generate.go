// Package generate makes whole episodes: a table in some theme, a mission to play
// on it, and casts from a ruleset. It also makes locations, which have no mission.
// A theme and a seed give the same episode on every machine.
package generate

import (
	"deadair/maps"
	"deadair/physics"
)

// Theme is a kind of place.
type Theme string

// The themes.
const (
	Woods     Theme = "woods"
	Graveyard Theme = "graveyard"
	Hamlet    Theme = "hamlet"
)

// Themes lists those that an [Episode] can have.
func Themes() []Theme { return []Theme{Woods, Graveyard, Hamlet} }

// Seed chooses one of a theme's episodes.
type Seed uint64

const (
	inch      = physics.Inch
	tableSide = 48 * inch
)

// setting is what a theme brings to an episode.
type setting struct {
	// build lays the roads and buildings, and dress fills the ground that is
	// still free once the mission has taken its share.
	build, dress func(*lot)
	missions     []mission
	// A place is named by one of the stems and one of the endings.
	endings []string
}

func (t Theme) setting() (setting, bool) {
	switch t {
	case Woods:
		return setting{buildWoods, dressWoods, []mission{{fetch, 100}, {siege, 150}, {crossing, 100}}, []string{"Wood", "Hollow", "Pines", "Thicket"}}, true
	case Graveyard:
		return setting{buildGraveyard, dressGraveyard, []mission{{crossing, 80}, {hunt, 50}}, []string{"Cemetery", "Churchyard", "Rest"}}, true
	case Hamlet:
		return setting{buildHamlet, dressHamlet, []mission{{fetch, 100}, {hunt, 50}, {crossing, 100}}, []string{"Cross", "End", "Creek", "Corner"}}, true
	case MainStreet:
		return setting{buildMainStreet, dressTown, nil, []string{"Falls", "Junction", "Springs"}}, true
	case Farm:
		return setting{buildFarm, dressHamlet, nil, []string{"Farm", "Acres"}}, true
	case Motel:
		return setting{buildMotel, dressBadlands, nil, []string{"Motel", "Motor Lodge"}}, true
	case Hospital:
		return setting{buildHospital, dressTown, nil, []string{"General", "Memorial"}}, true
	case Mall:
		return setting{buildMall, dressTown, nil, []string{"Mall", "Plaza"}}, true
	}
	return setting{}, false
}

// Episode returns a new episode, or nil if the theme is not one of [Themes].
func Episode(c *Casting, theme Theme, seed Seed) *maps.Episode {
	s, ok := theme.setting()
	if !ok || s.missions == nil {
		return nil
	}
	l := newLot(c, s, theme, seed)
	mission := Pick(l.Dice, s.missions...)
	l.cast(mission.share)
	mission.write(l)
	s.dress(l)
	l.turn()
	return l.Episode
}

// newLot names a place, and lays its roads and buildings.
func newLot(c *Casting, s setting, theme Theme, seed Seed) *lot {
	l := &lot{casting: c, Dice: newDice(theme, seed), Episode: &maps.Episode{
		Rules: c.Rules, End: maps.End{Turns: 30},
		Table: maps.Table{Width: tableSide, Depth: tableSide, Ground: "grass"},
	}}
	l.place = Pick(l.Dice, "Harrow", "Gallows", "Blackthorn", "Crow", "Marrow", "Widow's", "Tanner's", "Coldwater",
		"Sexton's", "Bramble", "Pilgrim's", "Hemlock", "Raven", "Cinder", "Miller's", "Lantern") + " " + Pick(l.Dice, s.endings...)
	s.build(l)
	return l
}
