package innswich

import (
	"fmt"

	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"

	"deadair/gamecore"
	"deadair/physics"
)

const run gamecore.Verb = "run"

func (u unit) mayMove() gamecore.Refusal {
	switch {
	case u.Held:
		return "The zombies have hold of him."
	case u.Balked:
		return "His dash failed, so he moves no more this round."
	case u.ThisTurn.Left < move.Least:
		return "His move is over."
	}
	return ""
}

// moveTo plans a soldier's move. It is empty if he can get no nearer.
func (u unit) moveTo(at physics.Point, left physics.Length, may leeway) physics.Route {
	at = u.snapToRoad(at)
	if u.ThisTurn.Freed {
		return u.breakOut(at, left)
	}
	plan := func() physics.Route { return u.keepingClear(u.wayTo(at, left, may), zone, may) }
	if may != (leeway{}) {
		return plan()
	}
	return u.g.LastMove.Plan(move.Request{From: u.Base, To: at, Allowance: left}, plan)
}

// leg is as much of a route as he walks before a token stops him, and that token.
func (u unit) leg(r physics.Route) (physics.Route, gamecore.ItemID) {
	var found gamecore.ItemID
	for _, token := range u.g.tokens() {
		along, met := r.Enters(token.At, u.Base.Radius+gamecore.ItemRadius)
		if !met || u.ThisTurn.Searched {
			continue
		}
		// He cannot stop where a move could not end, so he goes on to where one can.
		s := u.scene(r.Length, leeway{zones: true})
		for ; along <= r.Length+move.Least; along += move.Least {
			head, _ := r.Split(min(along, r.Length))
			if end := u.After(head); physics.Within(end, token.Base(), physics.Contact) && s.Fits(end) && u.clearAt(end.At, u.berth()) {
				r = head
				found = token.ID
				break
			}
		}
	}
	return r, found
}

// berth is how far from every enemy his move must end.
func (u unit) berth() physics.Length {
	if u.ThisTurn.Freed {
		return hair
	}
	return zone
}

// travel makes a soldier's move, with whatever token or road end it leads to.
func (u unit) travel(r physics.Route) {
	r, token := u.leg(r)
	t := &u.ThisTurn
	t.Withdrew = t.Withdrew || u.engaged() && !t.Rushing
	t.Left, t.Moved = t.Left-u.g.cost(r), true
	u.Walk(r)
	if token != 0 {
		u.uncover(token)
	} else if t.Freed || t.Rushing {
		t.Left = 0
	}
	u.g.Unit(u.ID).tryRoadHere()
}

// alight has a soldier deal with the token or the road end at which a charge, a pile-in or a failed dash leaves him.
func (u unit) alight() {
	for _, token := range u.g.tokens() {
		if !u.ThisTurn.Searched && physics.Within(u.Base, token.Base(), physics.Contact) {
			u.uncover(token.ID)
			break
		}
	}
	u.g.Unit(u.ID).tryRoadHere()
}

func (u unit) tryRoadHere() {
	if road, ok := u.roadAt(u.Base.At); ok && u.InPlay() {
		u.ThisTurn.Left = 0
		u.tryRoad(road)
	}
}

// foresee previews a move.
func (u unit) foresee(r physics.Route, p *gamecore.Preview) {
	r, token := u.leg(r)
	p.Moves = u.Ghost(r, u.g.cost(r))
	end := u.After(r)
	if u.engaged() && !u.ThisTurn.Rushing {
		p.Title = "Retreat"
		p.Warnings = []string{"He cannot shoot or charge this turn."}
	}
	if token != 0 {
		p.Title, p.Odds = "Uncover the token", u.g.findOdds()
	}
	if road, ok := u.roadAt(end.At); ok {
		u.foreseeRoad(road, p)
	}
}

var moveOrder = order{
	Verb: gamecore.Move, Kind: gamecore.MoveOrder, Rule: "movement", Label: "Move", NeedsSpot: true, May: unit.mayMove,
	Help: `Move, and keep more than 3" from every zombie. Touch a token to uncover it, or a road's end to try it.`,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		switch {
		case u.moveTo(a.At, u.ThisTurn.Left, leeway{}).Length > 0:
			return ""
		case u.engaged() && !u.ThisTurn.Freed:
			return `He must end more than 3" from every zombie, and cannot that way.`
		}
		return "He can get no nearer to that spot."
	},
	Do: func(u unit, a gamecore.Answer) { u.travel(u.moveTo(a.At, u.ThisTurn.Left, leeway{})) },
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		u.foresee(u.moveTo(a.At, u.ThisTurn.Left, leeway{}), p)
	},
	Reach: func(u unit, _ gamecore.Answer) gamecore.Reach {
		if u.ThisTurn.Freed {
			return u.breakOutReach()
		}
		return u.bandedReach()
	},
}

var runOrder = order{
	Verb: run, Kind: gamecore.MoveOrder, Rule: "movement", Label: "Run", Help: "Add 1D6 inches to his move. He cannot then shoot or charge this turn.",
	May: func(u unit) gamecore.Refusal {
		if refusal := u.mayMove(); refusal != "" || !u.ThisTurn.Ran && !u.ThisTurn.Moved {
			return refusal
		}
		return "A run is rolled once, before he moves."
	},
	Do: func(u unit, _ gamecore.Answer) {
		extra := u.Throw().Total(tabletop.D6("movement", "Run", 0), 1, func(n int) string { return fmt.Sprintf(`%d" in all`, u.Kit.Move+n) })
		u.ThisTurn.Left += move.Inches(extra)
		u.ThisTurn.Ran = true
	},
	Preview: func(u unit, _ gamecore.Answer, p *gamecore.Preview) {
		p.Rolls = []gamecore.Roll{tabletop.D6("movement", fmt.Sprintf(`%d" and 1D6 more`, u.Kit.Move), 0)}
		p.Warnings = []string{"He cannot shoot or charge this turn."}
	},
}

// wayOut returns a spot, if there is one, to which a move of some length takes him clear of every zone.
// It prefers one that he can walk straight to, which is far cheaper to be sure of.
func (u unit) wayOut(left physics.Length, may leeway) (physics.Point, bool) {
	const bearings = 40
	scene := u.scene(left, may)
	var bent []physics.Point
	for distance := left - physics.Contact; distance > 0; distance -= 2 * move.Least {
		for _, at := range move.Ring(u.Base.At, distance, bearings) {
			switch {
			case !u.clearAt(at, zone) || !scene.Fits(u.On(at)):
			case scene.Straight(u.Base, at, physics.Gait{AvoidObstacles: true}) && u.moveTo(at, left, may).Length > 0:
				return at, true
			default:
				bent = append(bent, at)
			}
		}
	}
	if len(bent) == 0 {
		return physics.Point{}, false
	}
	grade := u.reach(left, zone, may).Grade
	for _, at := range bent {
		if grade(at) == gamecore.Sure && u.moveTo(at, left, may).Length > 0 {
			return at, true
		}
	}
	return physics.Point{}, false
}
