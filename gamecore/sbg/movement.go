package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

const (
	standUp gamecore.Verb = "stand"
	hold    gamecore.Verb = "hold"
)

func (u unit) free() gamecore.Refusal {
	switch {
	case u.ThisTurn.Engaged:
		return "It is engaged in a fight."
	case u.ThisTurn.Left < move.Least:
		return "It has no move left."
	}
	return ""
}

func (u unit) mayMove() gamecore.Refusal {
	if refusal := u.free(); refusal != "" || u.Posture != gamecore.Prone {
		return refusal
	}
	return "It must stand up first."
}

func (u unit) spend(move physics.Length) {
	u.ThisTurn.Left, u.ThisTurn.Used = max(u.ThisTurn.Left-move, 0), u.ThisTurn.Used+move
	u.sound(quiet)
}

// travel makes a move, with a test for each jump on the way.
func (u unit) travel(r physics.Route) {
	r, stopped := u.jumpAlong(r)
	if r.Length > 0 {
		u.spend(u.cost(r))
		u.ThisTurn.Walked = u.Walk(r)
		if u.Side == living {
			u.stir(r)
		}
	}
	if stopped {
		u.spend(u.ThisTurn.Left)
	}
}

// foresee previews a move.
func (u unit) foresee(r physics.Route, p *gamecore.Preview) {
	ghosts := u.Ghost(r, u.cost(r))
	if len(ghosts) > 0 && len(u.hurdles(r)) > 0 {
		ghosts[0].Risky = true
	}
	p.Moves = append(p.Moves, ghosts...)
}

var moveOrder = order{
	Verb: gamecore.Move, Kind: gamecore.MoveOrder, Rule: "movement", Label: "Move", NeedsSpot: true, May: unit.mayMove,
	Help: `Move, and keep 1" from any zombie that is not in a fight. Difficult ground counts double.`,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if u.wayTo(a.At).Length == 0 {
			return "It can get no nearer to that spot."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) { u.travel(u.wayTo(a.At)) },
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		r := u.wayTo(a.At)
		u.foresee(r, p)
		u.foreseeJump(r, p)
		if u.cost(r) > r.Length {
			p.Warnings = append(p.Warnings, "Difficult ground counts double.")
		}
		if u.missile() != nil && u.ThisTurn.Used+u.cost(r) > u.mayStray() {
			p.Warnings = append(p.Warnings, "It will have moved too far to shoot.")
		}
		for _, z := range u.enemies(sightRange + r.Length) {
			if physics.Within(u.After(r), z.Base, sightRange) && u.g.Terrain().Sight(u.After(r), z.Base) != physics.Hidden {
				p.Sees = append(p.Sees, z.ID)
			}
		}
	},
	Reach: func(u unit, _ gamecore.Answer) gamecore.Reach { return u.reach() },
}

func (u unit) standUp() {
	u.spend(u.pace() / 2)
	u.Pose(gamecore.Standing, "prone", "{model} stands up.")
}

var standOrder = order{
	Verb: standUp, Kind: gamecore.MoveOrder, Rule: "prone", Label: "Stand up", Help: "It takes half of a Move.", May: unit.free,
	Suits: func(u unit) bool { return u.Posture == gamecore.Prone },
	Do:    func(u unit, _ gamecore.Answer) { u.standUp() },
}

var holdOrder = order{
	Verb: hold, Kind: gamecore.WaitOrder, Rule: "movement", Label: "Hold", Help: "Stay here, and go on to the next model.", May: unit.free,
	Do: func(u unit, _ gamecore.Answer) { u.ThisTurn.Left = 0 },
}

// formation lists those of a group's order who can move, the foremost first, and the step that takes their middle to its spot.
func (g *game) formation(a gamecore.Answer) (ranks []unit, step physics.Point) {
	ranks = g.company(func(u unit) bool { return u.mayMove() == "" && slices.Contains(a.Models, u.ID) })
	to := g.Inside(a.At)
	step = to.Sub(middleOf(ranks))
	far := to.Toward(to.Add(step), 100*physics.Inch)
	return move.Ranked(ranks, func(u unit) physics.Length { return u.Base.At.Dist(far) }), step
}

func middleOf(units []unit) physics.Point {
	var x, y int64
	for _, u := range units {
		x, y = x+int64(u.Base.At.X), y+int64(u.Base.At.Y)
	}
	n := int64(max(len(units), 1))
	return physics.Point{X: physics.Length(x / n), Y: physics.Length(y / n)}
}

var formationOrder = order{
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if ranks, step := u.g.formation(a); !slices.ContainsFunc(ranks, func(v unit) bool { return v.wayTo(v.Base.At.Add(step)).Length > 0 }) {
			return "None of them can move that way."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		ranks, step := u.g.formation(a)
		for _, v := range ranks {
			v.travel(v.wayTo(v.Base.At.Add(step)))
		}
	},
	// The group is walked on a copy of the game.
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		ranks, step := u.g.clone().formation(a)
		for _, v := range ranks {
			r := v.wayTo(v.Base.At.Add(step))
			v.foresee(r, p)
			v.Base = v.After(r)
		}
		if slices.ContainsFunc(p.Moves, func(ghost gamecore.Ghost) bool { return ghost.Risky }) {
			p.Warnings = []string{"Some of them must jump."}
		}
	},
}
