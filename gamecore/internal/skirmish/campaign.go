package skirmish

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// LineUp gives a ruleset the plainest of seasons: those who live go on as they were hired, and the dead
// stay dead. A ruleset that carries more over embeds it. Its referee brings the cast on with [scenario.Scenario.AddCast].
type LineUp struct{ gamecore.Ruleset }

// For implements [gamecore.Ruleset].
func (r LineUp) For(e *maps.Episode) gamecore.Ruleset { return LineUp{r.Ruleset.For(e)} }

// CastSide implements [gamecore.Campaign].
func (LineUp) CastSide() gamecore.Side { return 0 }

// Starters implements [gamecore.Campaign].
func (r LineUp) Starters(e *maps.Episode) (cast []gamecore.CastMember) {
	for _, m := range e.Side(r.Sides()[0].ID).Models {
		n := m.Count
		m.Count = 1
		cast = append(cast, slices.Repeat([]gamecore.CastMember{{Member: m}}, n)...)
	}
	return cast
}

// Recruits implements [gamecore.Campaign]. There are none.
func (LineUp) Recruits(*maps.Episode) []gamecore.CastMember { return nil }

// Portray implements [gamecore.Campaign].
func (r LineUp) Portray(m gamecore.CastMember) (gamecore.Portrait, error) {
	if len(m.Advances)+len(m.Injuries) > 0 {
		return gamecore.Portrait{}, fmt.Errorf("the %s rules have no advances or injuries", r.ID())
	}
	if err := r.CheckHired(m); err != nil {
		return gamecore.Portrait{}, err
	}
	return r.Casting().Portray(0, m.Member), nil
}

// CheckHired says what is wrong with a member's profile or its options. It can have no finds.
func (r LineUp) CheckHired(m gamecore.CastMember) error {
	casting := r.Casting().(Caster)
	switch {
	case len(m.Finds) > 0:
		return fmt.Errorf("the %s rules have no finds", r.ID())
	case !slices.ContainsFunc(casting.Roles(0), func(role gamecore.Role) bool { return role.Profile == m.Profile }):
		return fmt.Errorf("the living have no profile %q", m.Profile)
	}
	if problems := casting.CheckPost(m.Member); len(problems) > 0 {
		return problems[0]
	}
	return nil
}

// Career implements [gamecore.Campaign]. There is nothing to tell.
func (LineUp) Career(gamecore.CastMember) gamecore.Career { return gamecore.Career{} }

// Worth implements [gamecore.Campaign]. It is what the member cost.
func (r LineUp) Worth(m gamecore.CastMember) int {
	return max(int(r.Casting().Portray(0, m.Member).Ratings), 1)
}

// Stores implements [gamecore.Campaign]. There are none.
func (LineUp) Stores() []gamecore.Store { return nil }

// Preparations implements [gamecore.Campaign]. There are none.
func (LineUp) Preparations(gamecore.Party, gamecore.CastMemberID) []gamecore.Preparation { return nil }

// Aftermath implements [gamecore.Campaign].
func (LineUp) Aftermath(played *gamecore.Game, _ gamecore.Dice) gamecore.Aftermath {
	fates := played.Guide().(interface{ Fates() []gamecore.Fate }).Fates()
	for i := range fates {
		if fates[i].Condition == gamecore.Walking {
			fates[i].Condition = gamecore.AtRest
		}
	}
	return gamecore.Aftermath{Fates: fates}
}

// AddRegular brings on one of a season's living as it was hired.
func (g *Game[R, U]) AddRegular(m gamecore.CastMember) gamecore.ModelID {
	return g.rules.AddModel(0, m.Member)
}

// Fates says who of a season's cast is alive as the game ends, with those who have joined it in play and those
// who sat it out. The lost walk, until they are destroyed.
func (g *Game[R, U]) Fates() (fates []gamecore.Fate) {
	for i := range g.Board.Models {
		m := &g.Board.Models[i]
		member := g.memberOf(m)
		if member == nil {
			continue
		}
		fate := gamecore.Fate{CastMember: *member, Condition: gamecore.Alive, Model: m.ID}
		switch {
		case slices.ContainsFunc(g.Season.Dead, func(dead gamecore.CastMember) bool { return dead.ID == member.ID }):
			fate.Model = 0
			fate.Condition = g.afterlife(m.ID)
		case g.rules.Lost(m.ID) || m.Risen:
			fate.Condition = gamecore.Walking
			if risen := slices.IndexFunc(g.Board.Models, func(z gamecore.Model) bool { return z.Was == m.ID }); risen >= 0 {
				fate.Condition = g.afterlife(g.Board.Models[risen].ID)
			}
		}
		fates = append(fates, fate)
	}
	for _, m := range g.Season.Resting {
		m.Misses = max(m.Misses-1, 0)
		fates = append(fates, gamecore.Fate{CastMember: m, Condition: gamecore.Alive})
	}
	return fates
}

// memberOf returns whom a model plays in the season, or would if it joined the cast. It is nil for all others.
func (g *Game[R, U]) memberOf(m *gamecore.Model) *gamecore.CastMember {
	switch member := g.Scenario.MemberOf(m.ID); {
	case member != nil:
		return member
	case m.Side != 0 || m.Risen:
		return nil
	case g.Scenario.IsPost(m.ID):
		return g.Scenario.Guest(m.ID)
	}
	return &gamecore.CastMember{Member: maps.Member{Name: m.Name, Profile: m.Profile, Count: 1}}
}

func (g *Game[R, U]) afterlife(zombie gamecore.ModelID) gamecore.Condition {
	if g.rules.Lost(zombie) {
		return gamecore.AtRest
	}
	return gamecore.Walking
}
