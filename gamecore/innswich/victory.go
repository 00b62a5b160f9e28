package innswich

import (
	"fmt"
	"slices"

	"deadair/gamecore/internal/scenario"
	"deadair/internal/words"

	"deadair/gamecore"
)

type place struct {
	name   string
	points int
}

// placeAt returns the place of one who escapes after so many others. The first outweighs all the rest.
func placeAt(others int) place {
	places := [...]place{{"first", 8}, {"second", 4}, {"third", 2}, {"fourth", 1}, {"a later", 0}}
	return places[min(others, len(places)-1)]
}

// tally is what a variant ranks the escaped by, and that in words.
func (u unit) tally() (int, string) {
	switch {
	case u.g.Plays(actionFilm):
		return u.Kills, ", with " + words.Count(u.Kills, "kill")
	case u.g.Plays(survivor):
		return u.Finds, ", with " + words.Count(u.Finds, "token")
	}
	return 0, ""
}

// standings lists those who have escaped, the winner first.
func (g *game) standings() (ranked []unit) {
	for _, id := range g.Escaped {
		ranked = append(ranked, g.Unit(id))
	}
	slices.SortStableFunc(ranked, func(a, b unit) int {
		mine, _ := a.tally()
		theirs, _ := b.tally()
		return theirs - mine
	})
	return ranked
}

// Judge implements [skirmish.Rules].
func (g *game) Judge() {
	if !g.AnyLiving((*gamecore.Model).InPlay) {
		g.Scenario.Propose(scenario.Ending{Cause: scenario.NobodyLeft, Reason: "No soldier is left in the village."})
	}
}

// Verdict implements [scenario.Host].
func (g *game) Verdict(scenario.Ending) scenario.Verdict {
	r := gamecore.Result{Winner: firstZombies, Level: "Nobody Escapes"}
	for i, u := range g.standings() {
		_, tally := u.tally()
		r.Awards = append(r.Awards, gamecore.Award{Side: u.Side, Points: placeAt(i).points, For: fmt.Sprintf("%s escapes in %s place%s", u.Name, placeAt(i).name, tally)})
		if i == 0 {
			r.Winner = u.Side
			r.Level = "First Place"
		}
	}
	left := 0
	for _, m := range g.Board.Models {
		if !m.Risen && m.Posture != gamecore.Escaped && m.Posture != gamecore.Bystander {
			left++
		}
	}
	for i, info := range g.Sides {
		if info.Undead && left > 0 {
			r.Awards = append(r.Awards, gamecore.Award{Side: gamecore.Side(i), Points: left, For: words.CountAs(left, "soldier never leaves", "soldiers never leave")})
		}
	}
	return scenario.Verdict{Result: r}
}
