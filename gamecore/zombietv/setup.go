package zombietv

import (
	"fmt"
	"reflect"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// bringOnCasts sets the table and introduces every starting model.
func (g *game) bringOnCasts() {
	g.beginPhase(0, "Prologue", survivors, "")
	g.hangGates()
	g.Scenario.Open()
	casts := g.book().builder().ForGame(g.Episode, g.solo, g.Season).Sides
	var afterSurvivors gamecore.ModelID
	for _, side := range []gamecore.Side{survivors, zombies} {
		afterSurvivors = gamecore.ModelID(len(g.Records) + 1)
		g.Scenario.AddPosts(side)
		for _, b := range casts[side] {
			count := b.Count
			if b.ID == "" { // the story may count those that it names
				count = g.Scenario.Allow(side, b.Archetype, count)
			}
			for n := range count {
				g.Scenario.Name(g.introduceByName(side, b.Character, b.NameOf(n)), b.ID)
			}
		}
	}
	if g.Season != nil {
		g.carryOver(afterSurvivors - gamecore.ModelID(len(g.Season.Living)))
	}
	g.fillLuckPool()
}

// introduceByName is introduce, but finds a proper name for one of the living who has none.
func (g *game) introduceByName(side gamecore.Side, c catalogue.Character, name string) gamecore.ModelID {
	if !c.Undead && g.book().Billed(c.Archetype, name) == "" {
		name = g.ProperName(new(c.Model(side)), c.Title)
	}
	return g.introduce(side, c, name)
}

// introduce adds a model that is not yet on the table. One with no name is
// numbered among its kind, unless it is the only one.
func (g *game) introduce(side gamecore.Side, c catalogue.Character, name string) gamecore.ModelID {
	name = g.book().Billed(c.Archetype, name)
	if name == "" {
		n := 1
		for i := range g.Board.Models {
			if u := g.Unit(g.Board.Models[i].ID); u.Side == side && u.Archetype == c.Archetype && u.Was == 0 {
				n++
			}
		}
		name = fmt.Sprintf("%s %d", strings.TrimPrefix(c.Title, "The "), n)
		if p := g.book().Profile(c.Archetype); n == 1 && p != nil && p.Rare && g.Episode.CastsOnce(p.ID) {
			name = c.Title
		}
	}
	m := c.Model(side)
	m.Name = name
	return g.Enter(m, record{CharacterIndex: g.characterIndex(c)})
}

// characterIndex files a character. A run of models of one kind share an entry.
func (g *game) characterIndex(c catalogue.Character) int {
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
	side := catalogue.SideOf(g.Episode.Sides[g.Cue].ID)
	g.Cue++
	g.Scenario.Deploy(side, func(a *scenario.Arrival) {
		if g.Unit(a.Model).Has(infiltrator) {
			a.Behind = g.Terms(opponent(side)).Deploy.Zones
		}
	})
}

// settleIn takes note of where the survivors have set up, and of who is among the dead.
func (g *game) settleIn() {
	for u := range g.inPlay(survivors) {
		in, zoned := g.Scenario.InOwnZone(survivors, u.Base)
		u.Undercover = u.Has(infiltrator) && zoned && !in
		if u.Undercover {
			g.note(u.ID, catalogue.RuleOf(infiltrator), "{model} shuffles along with the dead, unnoticed.")
		}
	}
	g.Scenario.NoteHome(func(id gamecore.ModelID) bool { return !g.Unit(id).Undercover })
}
