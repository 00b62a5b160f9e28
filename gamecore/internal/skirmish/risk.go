package skirmish

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// mostAttackers can crowd round one base.
const mostAttackers = 6

// Attacker is an enemy that has got into contact.
type Attacker struct {
	ID    gamecore.ModelID
	Blows int
}

// Mauling takes each blow to do the harm that the shared player supposes.
func (g *Game[R, U]) Mauling(victim gamecore.ModelID, attackers []Attacker) float64 {
	unharmed := 1.0
	for _, a := range attackers {
		for range a.Blows {
			unharmed *= 1 - min(float64(g.rules.Harm(a.ID, victim))/float64(tactics.Wound), 1)
		}
	}
	return 1 - unharmed
}

// Unspent names nothing that a model could spend to save itself.
func (*Game[R, U]) Unspent() string { return "" }

// arrival is an attacker, and the chance that it gets there.
type arrival struct {
	Attacker
	chance float64
	cost   physics.Length
}

// assessor judges risks on its own copy of a game.
type assessor[R any, U Unit] struct {
	*Game[R, U]
	// foes are each model's, and maulings the chances worked out so far.
	foes     map[gamecore.ModelID][]foe
	maulings map[string]float64
}

// Risks implements [gamecore.Scout].
func (g *Game[R, U]) Risks() func(gamecore.ModelID, physics.Base) gamecore.Risk {
	a := &assessor[R, U]{g.copy(), map[gamecore.ModelID][]foe{}, map[string]float64{}}
	return a.risk
}

func (a *assessor[R, U]) risk(id gamecore.ModelID, b physics.Base) gamecore.Risk {
	if a.foes[id] == nil {
		a.foes[id] = a.foesOf(id)
	}
	var risk gamecore.Risk
	var arrivals []arrival
	for i := range a.foes[id] {
		f := &a.foes[id][i]
		if f.covers(b) {
			risk.Shooters++
		}
		way, chance := f.approach(b)
		if chance == 0 {
			continue
		}
		blows := 1
		if f.Blows != nil {
			blows = f.Blows(way)
		}
		arrivals = append(arrivals, arrival{Attacker{f.ID, blows}, chance, way.Cost})
	}
	slices.SortStableFunc(arrivals, func(a, b arrival) int { return cmp.Or(cmp.Compare(b.chance, a.chance), cmp.Compare(a.cost, b.cost)) })
	risk.Attackers = len(arrivals)
	risk.Wounded = a.chanceOfWound(id, nil, arrivals[:min(len(arrivals), mostAttackers)])
	risk.Assumes = a.assumption(len(arrivals))
	return risk
}

func (a *assessor[R, U]) assumption(attackers int) string {
	who := "the one enemy in reach attacks"
	switch {
	case attackers == 0:
		return "No enemy now on the table can get there, while doors and barricades hold."
	case attackers > mostAttackers:
		who = fmt.Sprintf("%d of the %d enemies in reach attack", mostAttackers, attackers)
	case attackers == 2:
		who = "both enemies in reach attack"
	case attackers > 2:
		who = fmt.Sprintf("all %d enemies in reach attack", attackers)
	}
	if unspent := a.rules.Unspent(); unspent != "" {
		return "If " + who + " this model, with " + unspent + "."
	}
	return "If " + who + " this model."
}

// chanceOfWound sums over which of the enemies that are on their way get there.
func (a *assessor[R, U]) chanceOfWound(victim gamecore.ModelID, there []Attacker, coming []arrival) float64 {
	if len(coming) == 0 {
		return a.mauling(victim, there)
	}
	next := coming[0]
	p := next.chance * a.chanceOfWound(victim, append(slices.Clip(there), next.Attacker), coming[1:])
	if next.chance < 1 {
		p += (1 - next.chance) * a.chanceOfWound(victim, there, coming[1:])
	}
	return p
}

// mauling asks the rules once for each kind of crowd. The dead of one profile are alike.
func (a *assessor[R, U]) mauling(victim gamecore.ModelID, attackers []Attacker) float64 {
	if len(attackers) == 0 {
		return 0
	}
	key := fmt.Sprint(victim)
	for _, attacker := range attackers {
		m := a.Board.Model(attacker.ID)
		if !a.isDead(m) {
			key += fmt.Sprint(" #", m.ID)
		}
		key += fmt.Sprint(" ", m.Profile, m.Posture, attacker.Blows)
	}
	p, known := a.maulings[key]
	if !known {
		p = a.rules.Mauling(victim, attackers)
		a.maulings[key] = p
	}
	return p
}

// ZonesOf lists the ground within some depth of each of some models.
func ZonesOf[U Unit](board *gamecore.Board, holders []U, depth physics.Length) (zones []physics.Base) {
	for _, u := range holders {
		zone := board.Model(u.Identity()).Base
		zone.Radius += depth
		zones = append(zones, zone)
	}
	return zones
}
