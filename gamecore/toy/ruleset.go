// Package toy is the smallest ruleset, and shows how to write one. The sides take
// turns, and each model moves and then hits on 4 or more. Only tests play it.
package toy

import (
	"strconv"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

const rulesID maps.RulesID = "toy"

const (
	living gamecore.Side = iota
	dead
)

const (
	survivor maps.ProfileID = "survivor"
	zombie   maps.ProfileID = "zombie"
)

// stats are a profile's numbers.
type stats struct {
	Move int `toml:"move" json:"move"`
	Hits int `toml:"hits" json:"hits"`
}

// These rules have no weapons, so a weapon has no numbers.
type (
	book    = skirmish.Book[stats, struct{}]
	profile = skirmish.Profile[stats]
)

var (
	standardBook = sync.OnceValue(func() *book { return skirmish.Read[book](rulesID, "profiles.toml") })
	style        = scenario.UsualStyle(maps.Carried)
)

// Rules returns the ruleset.
func Rules() gamecore.Ruleset {
	levels := []gamecore.Level{gamecore.Scripted}
	return skirmish.Define(skirmish.Definition[book]{
		ID:       rulesID,
		Revision: 1,
		Sides: []gamecore.SideInfo{
			living: {ID: "survivors", Name: "Survivors", Levels: levels},
			dead:   {ID: "zombies", Name: "Zombies", Levels: levels, Undead: true, Uncast: true},
		},
		Library:    skirmish.NewLibrary(standardBook),
		Reference:  func(*book) []gamecore.Article { return skirmish.ReadArticles(rulesID) },
		Vocabulary: vocabulary,
		Components: components,
		Casting:    casting,
		Start:      start,
	})
}

// vocabulary tells the editor what to offer.
func vocabulary() gamecore.Vocabulary {
	sides := []maps.Side{{ID: "survivors", Models: smallestCast(living, nil)}, {ID: "zombies"}}
	return gamecore.Vocabulary{Name: "Toy", ItemKind: style.ItemKind, Usual: gamecore.Usual{Sides: sides}}
}

// components tells the print kit what to print.
func components(*book, *maps.Episode) gamecore.Components {
	return gamecore.Components{Arrivals: []maps.ProfileID{zombie}, QuickReference: []gamecore.RuleID{"turns", "moving", "striking"}}
}

// casting tells the cast builder whom it can hire.
func casting(b *book, sides []gamecore.SideInfo) skirmish.Caster {
	portray := func(m maps.Member) gamecore.Portrait {
		p := b.Profile(m.Profile)
		return gamecore.Portrait{Sheet: sheetOf(p), Model: p.Model(m.Name, p.Stats.Hits)}
	}
	return &skirmish.Casting[stats, struct{}]{Book: b, Sides: sides, Noun: "cast", Portrait: portray, Core: smallestCast}
}

func smallestCast(gamecore.Side, func(int) int) []maps.Member {
	return []maps.Member{{Profile: survivor, Count: 1}}
}

func sheetOf(p *profile) gamecore.Sheet {
	return gamecore.Sheet{Role: p.Name, Stats: []gamecore.Stat{
		{Name: "Move", Value: strconv.Itoa(p.Stats.Move) + `"`},
		{Name: "Hits", Value: strconv.Itoa(p.Stats.Hits)},
	}}
}
