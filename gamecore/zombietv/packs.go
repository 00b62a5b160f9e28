package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// PackRank implements [gamecore.Scout].
func (g *game) PackRank(id gamecore.ModelID) gamecore.PackRank {
	switch u := g.Unit(id); {
	case !u.Undead || u.Side != zombies:
		return gamecore.Packless
	case u.Has(leader):
		return gamecore.Leader
	case u.Rank != catalogue.Extra:
		return gamecore.Special
	}
	return gamecore.Follower
}

// pursuitOrder is a zombie's share of its pack's order. [game.pursueAim] carries it out, an action a step.
func pursuitOrder() *skirmish.Order[unit] {
	return &skirmish.Order[unit]{
		May: func(u unit) gamecore.Refusal {
			if u.g.interrupted() || u.g.actionsLeft(u) == 0 {
				return "It has no actions left."
			}
			return ""
		},
		Preview: func(u unit, share gamecore.Answer, p *gamecore.Preview) {
			ghost := u.g.trace(u, func() (gamecore.Answer, bool) { return u.g.nextInPursuit(share) })
			if ghost.Length > 0 {
				p.Moves = []gamecore.Ghost{ghost}
			}
		},
	}
}

// pursueAim spends a zombie's next action on its pack's order. One that has nothing to do for it waits.
func (g *game) pursueAim(share gamecore.Answer) {
	if g.actionsLeft(g.Unit(share.Model)) == 0 {
		return
	}
	next, ok := g.nextInPursuit(share)
	if ok {
		g.postpone(share)
	} else {
		next = gamecore.Answer{Verb: skip, Model: share.Model}
	}
	g.obey(next)
}

// nextInPursuit returns a zombie's next action under an order. Whatever the order, it attacks those that it touches.
func (g *game) nextInPursuit(share gamecore.Answer) (gamecore.Answer, bool) {
	u := g.Unit(share.Model)
	s := solo{game: g, aim: &share}
	if share.Target != 0 {
		if a, ok := g.strikeFirst(u, []gamecore.ModelID{share.Target}); ok {
			return a, true
		}
	}
	switch prey := s.preyOf(u); {
	case prey == 0:
		return gamecore.Answer{}, false
	case g.inMelee(u) || g.lureOf(u) != 0 || share.Target != 0 && (!g.Unit(share.Target).InPlay() || g.mayMenace(u, g.Unit(share.Target)) != ""):
		return g.byTheBook().hunt(u)
	case share.Target != 0:
		return s.pursue(u, g.Unit(share.Target))
	case share.Piece != 0 && g.currentWays().barred[zombies].Has(share.Piece):
		return s.besiege(u, share.Piece)
	case share.Piece != 0 && s.isThrough(u, share.At, g.Unit(prey)):
		return g.byTheBook().hunt(u)
	}
	return s.makeFor(u, share.At)
}

// isThrough reports whether a zombie that was sent at an opening is at it, or past it.
func (solo) isThrough(u unit, opening physics.Point, prey unit) bool {
	return u.Base.At.Dist(opening) <= near/2 || u.Base.At.Dist(prey.Base.At) < opening.Dist(prey.Base.At)
}

// besiege attacks a door or a window, or gets as near to it as there is room.
func (s solo) besiege(u unit, piece physics.PieceID) (gamecore.Answer, bool) {
	if s.atGate(u, s.Board.Gate(piece)) {
		return s.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: piece})
	}
	outside := u.Base.At
	if building := s.gateSites[piece].building; building != 0 && s.buildingOf(u) != building {
		outside = s.berths(u, piece, u.Base.At)[0]
		if s.Layout.Table.In(outside, physics.Building) == building {
			outside = s.aim.At.Toward(outside, -physics.Inch)
		}
	}
	scene := s.surroundings(u)
	if spot, room := s.berthAt(u, scene, piece, outside); room && s.mayMove(u) == "" {
		if a, ok := wendTo(u, scene, spot, s.allowance(u)); ok && s.Check(a) == "" {
			return a, true
		}
	}
	return s.makeFor(u, s.berths(u, piece, outside)[0])
}

// makeFor goes toward a spot, and breaks what is in the way. It stops once it is as near as the crowd allows.
func (s solo) makeFor(u unit, spot physics.Point) (gamecore.Answer, bool) {
	const there = physics.Inch / 2
	if u.Base.At.Dist(spot) <= there {
		return gamecore.Answer{}, false
	}
	s.aim = &gamecore.Answer{At: spot}
	scene := s.surroundings(u)
	h := steer(u, scene, s.hordeFlow(u, nil), s.allowance(u))
	switch {
	case h.Gate != 0:
		return s.assault(u, scene, h)
	case s.mayMove(u) != "":
		return gamecore.Answer{}, false
	case h.Open && !h.Last:
		return s.firstLegal(stride(u, scene, h), moveTo(u, h.To))
	}
	return s.firstLegal(moveTo(u, spot))
}

// flowToAim is the way to the aim of a pack. It goes a long way round sooner than break in somewhere else.
func (s solo) flowToAim(u unit) *physics.Flow {
	toll := near
	if s.aim.Target == 0 {
		toll = 10 * near
	}
	return s.flowTo(u.Base.Radius, []physics.Point{s.aim.At}, s.tollsFor(zombies, func(*gamecore.Gate) physics.Length { return toll }))
}

// tokenClaim is what a zombie could do with a token, the most useful first.
type tokenClaim int

const (
	leadsOrFights tokenClaim = iota
	canAttack
	movesAgain
	onlyWalks
	unsuggested
)

// Favour implements [gamecore.Scout]. Tokens go where they are of most use, among the packs that have orders
// and those that were suggested. Of two with the same use, one under orders comes first, and then the nearer.
func (g *game) Favour(q *gamecore.Question, suggested []gamecore.ModelID, packs []gamecore.Pack) []gamecore.ModelID {
	if q.ID != askTokens && q.ID != askReactions {
		return suggested
	}
	claim := func(id gamecore.ModelID) int64 {
		u := g.Unit(id)
		_, gap := g.nearest(survivors, u.Base)
		handicap := everywhere
		if i := slices.IndexFunc(packs, func(p gamecore.Pack) bool { return slices.Contains(p.Models, id) }); i >= 0 {
			gap = physics.Gap(u.Base, physics.StandardBase(packs[i].Aim.Spot(&g.Board, g.FirstLayout.Table)))
			handicap = 0
		}
		use := g.claimToToken(u, gap)
		if use > leadsOrFights && handicap > 0 && !slices.Contains(suggested, id) {
			use = unsuggested
		}
		return int64(use)<<32 + int64(handicap+gap)
	}
	return move.Ranked(slices.Clone(q.Pick.Among), claim)[:len(suggested)]
}

// claimToToken judges a zombie that is some gap from what it is after.
func (g *game) claimToToken(u unit, gap physics.Length) tokenClaim {
	switch {
	case u.Has(leader) || g.inMelee(u):
		return leadsOrFights
	case gap <= g.allowance(u):
		return canAttack
	case !u.Has(slow) || u.Has(fast):
		return movesAgain
	}
	return onlyWalks
}
