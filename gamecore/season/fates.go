package season

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/recap"
)

// castFits reports whether a game's cast is this season's: each is as living or as dead as the
// season has it, and the strangers have the next ids.
func (s *Season) castFits(in *gamecore.SeasonEpisode) bool {
	is := func(m gamecore.CastMember, c gamecore.Condition) bool {
		return m.ID >= 1 && int(m.ID) <= len(s.Cast) && s.Cast[m.ID-1].Condition == c
	}
	next := gamecore.CastMemberID(len(s.Cast) + 1)
	for _, m := range slices.Concat(in.Living, in.Resting) {
		if m.ID == next {
			next++
		} else if !is(m, gamecore.Alive) {
			return false
		}
	}
	return !slices.ContainsFunc(in.Dead, func(m gamecore.CastMember) bool { return !is(m, gamecore.Walking) })
}

// takeFates takes in what the next episode, now over, has made of the cast. It goes by the
// cast as that game had it, so nothing that was bought or handed over since can count twice.
func (s *Season) takeFates(g *gamecore.Game) {
	n := s.Aired() + 1
	in := g.Setup().Season
	// The strangers were given the next ids, so they join before any who joined in play.
	for _, m := range slices.Concat(in.Living, in.Resting) {
		if int(m.ID) > len(s.Cast) {
			s.join(m)
		}
	}
	s.closeLedger(n)
	// The complement keeps these dice apart from those of any episode.
	after := s.rules.Aftermath(g, gamecore.SeededDice(^(s.Seed + gamecore.Seed(n))))
	story := recap.Read(g.Rules().Sides(), g.Events())
	for _, fate := range after.Fates {
		if fate.ID == 0 {
			// A story can bring on for the living what no cast may hold, such as a zombie.
			if gamecore.CheckMember(s.rules, fate.CastMember) != nil {
				continue
			}
			s.join(fate.CastMember)
			fate.CastMember = s.Cast[len(s.Cast)-1].CastMember
		}
		s.Cast[fate.ID-1].take(fate, story, n)
	}
	s.Held = after.Stores
	s.News.add(n, after.Notes...)
}

// closeLedger writes what was done before an episode into the histories, and clears the line-up.
func (s *Season) closeLedger(episode int) {
	for _, d := range s.Decisions() {
		history := &s.News
		if d.Member != 0 {
			history = &s.Cast[d.Member-1].History
		}
		*history = append(*history, Entry{Episode: episode, Before: true, Text: d.Text})
	}
	s.Ledger = nil
	s.TurnedAway = nil
	for i := range s.Cast {
		s.Cast[i].SitsOut = false
	}
}

func (r *Regular) take(fate gamecore.Fate, story *recap.Story, episode int) {
	r.CastMember = fate.CastMember
	r.Condition = fate.Condition
	if fate.Condition == gamecore.AtRest {
		r.Rested = episode
	}
	switch {
	case fate.Model != 0:
		r.takePart(story.Part(fate.Model), episode)
	case fate.Condition == gamecore.AtRest:
		r.History.add(episode, "Laid to rest.")
	case fate.Condition == gamecore.Alive && len(fate.Notes) == 0:
		r.History.add(episode, "Sat this one out.")
	}
	r.History.add(episode, fate.Notes...)
}

func (r *Regular) takePart(part recap.Part, episode int) {
	r.Kills += part.Kills
	r.Episodes++
	switch {
	case r.Condition != gamecore.Alive:
		r.Died = episode
		r.Epitaph = part.End
		r.History.add(episode, part.End)
	case part.Lost():
		r.History.add(episode, fmt.Sprintf("Went down on turn %d.", part.Turn))
	}
}
