package innswich

import (
	"fmt"
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
)

// places are worth so much that the first outweighs all the rest.
var places = [soldiers]struct {
	name   string
	points int
}{{"first", 8}, {"second", 4}, {"third", 2}, {"fourth", 1}}

// tally is what a variant ranks the escaped by, and that in words.
func (u unit) tally() (int, string) {
	switch {
	case u.g.plays(actionFilm):
		return u.Kills, ", with " + words.Count(u.Kills, "kill")
	case u.g.plays(survivor):
		return u.Finds, ", with " + words.Count(u.Finds, "token")
	}
	return 0, ""
}

// standings lists those who have escaped, the winner first.
func (g *game) standings() (ranked []unit) {
	for _, id := range g.Escaped {
		ranked = append(ranked, g.unit(id))
	}
	slices.SortStableFunc(ranked, func(a, b unit) int {
		mine, _ := a.tally()
		theirs, _ := b.tally()
		return theirs - mine
	})
	return ranked
}

func (g *game) finish(reason string) {
	r := gamecore.Result{Over: true, Winner: firstZombies, Level: "Nobody Escapes", Reason: reason}
	for i, u := range g.standings() {
		_, tally := u.tally()
		r.Awards = append(r.Awards, gamecore.Award{Side: u.Side, Points: places[i].points, For: fmt.Sprintf("%s escapes in %s place%s", u.Name, places[i].name, tally)})
		if i == 0 {
			r.Winner, r.Level = u.Side, "First Place"
		}
	}
	for i, info := range g.sides {
		if lost := soldiers - len(g.Escaped); info.Undead && lost > 0 {
			r.Awards = append(r.Awards, gamecore.Award{Side: gamecore.Side(i), Points: lost, For: words.CountAs(lost, "soldier never leaves", "soldiers never leave")})
		}
	}
	g.step.Emit(gamecore.Event{Kind: gamecore.Ended, Result: &r, Rule: "victory", Text: reason})
}
