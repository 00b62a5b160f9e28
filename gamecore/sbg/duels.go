package sbg

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
)

// duelRoll describes a model's dice for a duel, and counts them. A pit has one.
func (u unit) duelRoll() (gamecore.Roll, int) {
	r := tabletop.D6("duels", "Duel", 0)
	dice := max(u.stats().Attacks, 1)
	switch u.ThisTurn.Stance {
	case shielding:
		r.Modifiers = []gamecore.Modifier{{Term: gamecore.Term{Rule: "shields", Text: "shielding"}, Value: dice, Dice: true}}
		dice = 2 * dice
	case twoHanded:
		r.Modifiers = []gamecore.Modifier{tabletop.Modifier("two-handed", "two hands", -1)}
	case heroicCombat:
	}
	return r, dice
}

// edge is positive if a tie goes to the living for their Fight, and negative if to the dead.
func (f fight) edge() int {
	var best [2]int
	for side := range best {
		for _, u := range f.party(gamecore.Side(side)) {
			best[side] = max(best[side], u.stats().Fight)
		}
	}
	return cmp.Compare(best[living], best[dead])
}

// duel rolls for the fight, and returns the side that wins it.
func (f fight) duel() gamecore.Side {
	var best [2]int
	party := f.party(living)
	rolls := make([]gamecore.Roll, len(party))
	for i, u := range party {
		var dice int
		rolls[i], dice = u.duelRoll()
		d := u.Throw().Against(f.sides[dead][0].ID)
		d.Fall(&rolls[i], dice)
		d.Report(rolls[i])
		best[living] = max(best[living], int(slices.Max(rolls[i].Faces))+rolls[i].Bonus())
	}
	horde := tabletop.D6("duels", "Duel", 0)
	d := f.sides[dead][0].Throw().Against(party[0].ID)
	d.Fall(&horde, len(f.sides[dead]))
	best[dead] = int(slices.Max(horde.Faces))

	edge := f.edge()
	standing := func(score int) int { return cmp.Or(cmp.Compare(score, best[dead]), edge) }
	horde.Success = standing(best[living]) < 0
	horde.Opposed = standing(best[living]) != 0
	horde.Outcome = fmt.Sprintf("%d against %d: %s", best[dead], best[living], [...]string{"wins", "level", "loses"}[standing(best[living])+1])
	d.Report(horde)
	for i, u := range party {
		for score := int(slices.Max(rolls[i].Faces)) + 1; score <= int(gamecore.D6); score++ {
			points := score - int(slices.Max(rolls[i].Faces)) - rolls[i].Bonus()
			// Only the least score for each result is offered.
			if standing(score) > standing(max(best[living], score-1)) && u.boost(&rolls[i], points, [...]string{"draw the fight", "win the fight"}[standing(score)]) {
				best[living] = score
				u.Note("might", fmt.Sprintf("{model} spends %d Might, for a %d.", points, score))
			}
		}
	}
	return f.award(standing(best[living]), best[living] == best[dead])
}

// award settles a duel in which the living stand above, level with or below the dead.
func (f fight) award(standing int, tied bool) gamecore.Side {
	winner := living
	why := ""
	if standing < 0 || standing == 0 && !attempt(f.sides[living][0].Throw(), nil, tabletop.D6("duels", "A dead heat", 4), "", "the living win", "the dead win") {
		winner = dead
	}
	if tied && standing != 0 {
		why = ", by the higher Fight"
	}
	f.sides[winner][0].Note("duels", "{model} wins the fight"+why+".")
	return winner
}

// duelOdds is the chance that the living win, without Might.
func (f fight) duelOdds() (win float64) {
	atMost := func(side gamecore.Side, score int) float64 {
		p := 1.0
		for _, u := range f.party(side) {
			r, dice := u.duelRoll()
			for range dice {
				p *= 1 - chanceOf(score-r.Bonus()+1)
			}
		}
		return p
	}
	tie := float64(f.edge()+1) / 2
	for score := 1; score <= int(gamecore.D6); score++ {
		ours, below := atMost(living, score)-atMost(living, score-1), atMost(dead, score-1)
		win += ours * (below + tie*(atMost(dead, score)-below))
	}
	return win
}

// foresee adds a fight's odds, as it stands, to what a side is shown.
func (f fight) foresee(side gamecore.Side, p *gamecore.Preview) {
	if len(f.sides[living]) == 0 {
		return
	}
	wins := [2]float64{f.duelOdds(), 1 - f.duelOdds()}
	harm := func(winner gamecore.Side) float64 {
		blows := f.blows(winner)
		for _, loser := range f.sides[1-winner] {
			if _, _, free := loser.retreat(f.sides[winner]); !free {
				blows.trapped = append(blows.trapped, loser.ID)
			}
		}
		return wins[winner] * blows.chance()
	}
	p.Odds = append(p.Odds,
		gamecore.Chance{Label: fmt.Sprintf("wins the fight, %d against %d", len(f.party(side)), len(f.party(1-side))), P: wins[side]},
		gamecore.Chance{Label: "deals a wound", P: harm(side), Worth: 1},
		gamecore.Chance{Label: "takes a wound", P: harm(1 - side), Bad: true, Worth: -1},
	)
}
