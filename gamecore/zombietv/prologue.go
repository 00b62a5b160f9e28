package zombietv

import (
	"fmt"
	"reflect"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
)

// bringOnCasts sets the table and introduces every starting model.
func (g *game) bringOnCasts() {
	g.beginPhase(0, "Prologue", survivors, "")
	g.hangGates()
	g.Scenario.Open()
	casts := g.book.castWith(g.Episode, g.solo, g.Season).casts
	var afterSurvivors gamecore.ModelID
	for _, side := range []gamecore.Side{survivors, zombies} {
		afterSurvivors = gamecore.ModelID(len(g.Records) + 1)
		g.Scenario.AddPosts(side)
		for _, b := range casts[side] {
			for n := range b.count {
				g.Scenario.Name(g.introduce(side, b.character, b.nameOf(n)), b.id)
			}
		}
	}
	if g.Season != nil {
		g.carryOver(afterSurvivors - gamecore.ModelID(len(g.Season.Living)))
	}
	g.fillLuckPool()
}

// billed returns a model's name. One of the book's named characters has its own, unless it is given another.
func (b *book) billed(id maps.ProfileID, name string) string {
	if p := lookup(b.Profiles, id); name == "" && p != nil && p.Billing != "" {
		return p.Name
	}
	return name
}

// introduce adds a model that is not yet on the table. One with no name is
// numbered among its kind.
func (g *game) introduce(side gamecore.Side, c character, name string) gamecore.ModelID {
	name = g.book.billed(c.Archetype, name)
	if name == "" {
		n := 1
		for u := range g.everyone(side) {
			if u.Archetype == c.Archetype && u.Was == 0 {
				n++
			}
		}
		name = fmt.Sprintf("%s %d", strings.TrimPrefix(c.Title, "The "), n)
	}
	m := c.model(side)
	m.Name = name
	return g.Enter(m, record{Character: g.characterIndex(c)})
}

// characterIndex files a character. A run of models of one kind share an entry.
func (g *game) characterIndex(c character) int {
	if last := len(g.Characters) - 1; last < 0 || !reflect.DeepEqual(&g.Characters[last], &c) {
		g.Characters = append(g.Characters, c)
	}
	return len(g.Characters) - 1
}

// deployNextSide sets one side down in suggested spots, for its player to adjust.
func (g *game) deployNextSide() {
	if g.Cue == len(g.Episode.Sides) {
		g.enter(initiativeStage)
		return
	}
	side := sideOf(g.Episode.Sides[g.Cue].ID)
	g.Cue++
	g.Scenario.Deploy(side, func(a *scenario.Arrival) {
		if g.Unit(a.Model).has(infiltrator) {
			a.Behind = g.Terms(opponent(side)).Deploy.Zones
		}
	})
}

// settleIn takes note of where the survivors have set up, and of who is among the dead.
func (g *game) settleIn() {
	for u := range g.inPlay(survivors) {
		in, zoned := g.Scenario.InOwnZone(survivors, u.Base)
		u.Undercover = u.has(infiltrator) && zoned && !in
		if u.Undercover {
			g.note(u.ID, ruleOf(infiltrator), "{model} shuffles along with the dead, unnoticed.")
		}
	}
	g.Scenario.NoteHome(func(id gamecore.ModelID) bool { return !g.Unit(id).Undercover })
}
