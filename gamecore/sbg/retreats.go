package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// giveGround is how far a loser backs away: just out of a control zone.
const giveGround = zone + hair

// retreat finds the step by which a loser backs away, and the friends who make way for it. It reports false if he is trapped.
func (u unit) retreat(winners []unit) (step physics.Point, makers []unit, free bool) {
	const bearings = 16
	if u.isPit() || u.Posture == gamecore.Prone {
		return step, nil, u.isPit()
	}
	foes := middleOf(winners)
	straight := u.Base.At.Toward(foes, -giveGround)
	spots := move.Ranked(append(move.Ring(u.Base.At, giveGround, bearings), straight), straight.Dist)
	for _, shoving := range [...]bool{false, true} {
		for _, at := range spots {
			if slices.ContainsFunc(winners, func(w unit) bool { return physics.Within(u.On(at), w.Base, move.Least) }) {
				continue
			}
			step = at.Sub(u.Base.At)
			makers = nil
			if shoving {
				makers = u.inTheWayOf(step)
			}
			if file := append([]unit{u}, makers...); !slices.ContainsFunc(file, func(v unit) bool { return !v.slides(step, file) }) {
				return step, makers, true
			}
		}
	}
	return physics.Point{}, nil, false
}

// inTheWayOf lists the free friends who would have to take the same step, to two ranks deep.
func (u unit) inTheWayOf(step physics.Point) (makers []unit) {
	for _, v := range u.near(u.Side, 3*giveGround) {
		bumps := func(w unit) bool { return physics.Within(w.On(w.Base.At.Add(step)), v.Base, 0) }
		if len(makers) < pikeRanks && v.controls() && (bumps(u) || slices.ContainsFunc(makers, bumps)) {
			makers = append(makers, v)
		}
	}
	return makers
}

// slides reports whether the model can take a step straight, if some others take it too.
func (u unit) slides(step physics.Point, with []unit) bool {
	s := *u.g.Terrain()
	s.Bodies = make([]physics.Body, 0, 16)
	to := u.Base.At.Add(step)
	for i := range u.g.Board.Models {
		m := &u.g.Board.Models[i]
		if physics.Within(u.Base, m.Base, giveGround) && m.InPlay() && !slices.ContainsFunc(with, func(v unit) bool { return v.ID == m.ID }) {
			s.Bodies = append(s.Bodies, physics.Body{Base: m.Base, Solid: true})
		}
	}
	return s.Fits(u.On(to)) && s.Straight(u.Base, to, physics.Gait{AvoidObstacles: true})
}

// backAway moves a loser, and reports false if he is trapped.
func (u unit) backAway(winners []unit) bool {
	step, makers, free := u.retreat(winners)
	if step != (physics.Point{}) {
		for _, v := range append(makers, u) {
			v.Emit(gamecore.Event{Kind: gamecore.Pushed, Path: []physics.Point{v.Base.At, v.Base.At.Add(step)}, Facing: v.Facing, Level: v.Base.Level})
		}
	}
	return free
}
