package season

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Roster is who is wanted for an episode.
type Roster struct {
	// Playing are the living who appear, and Resting those who do not.
	Playing, Resting []gamecore.CastMember
	// Strangers appear too, and join the cast. TurnedAway are those whom the player will not have, and have no ids.
	Strangers, TurnedAway []gamecore.CastMember
	// Limit is the most of the cast that the episode has room for, or zero.
	Limit int
	// Strength is the worth of all who appear, against that of the episode's own cast.
	// Horde is the size of the horde that they meet, against what that cast would.
	Strength, Horde gamecore.Percent
}

// mostStrangers is the number who can join before one episode.
const mostStrangers = 3

// Roster returns the roster for the next episode. It is empty unless there is one: see [Season.Upcoming].
//
// Those whom the player has not rested play, but the last to have joined sit out an episode that has no room
// for them. A cast that is smaller than the one the episode was written for is made up from that one's strangers.
func (s *Season) Roster() (r Roster) {
	if s.Upcoming() == nil {
		return r
	}
	e := s.Upcoming().Episode
	rules := s.rules.For(e).(gamecore.Campaign)
	r.Limit = e.Side(rules.Sides()[rules.CastSide()].ID).MaxModels
	living := s.Who(gamecore.Alive)
	// If nobody is fit and willing, the first of them plays all the same.
	nobody := !slices.ContainsFunc(living, Regular.available)
	for i, who := range living {
		if who.available() && (r.Limit == 0 || len(r.Playing) < r.Limit) || nobody && i == 0 {
			r.Playing = append(r.Playing, who.CastMember)
		} else {
			r.Resting = append(r.Resting, who.CastMember)
		}
	}
	own := rules.Starters(e)
	for _, m := range s.strangers(rules.Recruits(e), len(own)-len(living)) {
		if slices.Contains(s.TurnedAway, m.Name) {
			m.ID = 0
			r.TurnedAway = append(r.TurnedAway, m)
		} else {
			m.ID = gamecore.CastMemberID(len(s.Cast) + len(r.Strangers) + 1)
			r.Strangers = append(r.Strangers, m)
		}
	}
	r.Strength = gamecore.Percent(100 * worth(s.rules, slices.Concat(r.Playing, r.Strangers)) / max(worth(rules, own), 1))
	r.Horde = hordeFor(r.Strength)
	return r
}

func (r Regular) available() bool { return !r.SitsOut && r.Misses == 0 }

// strangers names those of an episode's recruits who would make up a cast that is some models short.
func (s *Season) strangers(recruits []gamecore.CastMember, short int) []gamecore.CastMember {
	recruits = slices.DeleteFunc(recruits, func(m gamecore.CastMember) bool { return s.knows(m.Name) || s.IsCharacter(m.Member.ID) })
	trial := *s
	trial.Cast = slices.Clip(s.Cast)
	trial.join(recruits[:min(max(short, 0), len(recruits), mostStrangers)]...)
	return members(trial.Cast[len(s.Cast):])
}

func worth(rules gamecore.Campaign, cast []gamecore.CastMember) (total int) {
	for _, m := range cast {
		total += rules.Worth(m)
	}
	return total
}

// hordeFor goes half of the way with the cast's strength, so that growth is still felt and losses still hurt. It goes by fives.
func hordeFor(strength gamecore.Percent) gamecore.Percent {
	const step = 5
	return min(max(100+(strength-100)/(2*step)*step, gamecore.LeastHorde), gamecore.MostHorde)
}

// WhyResting says why one of the living is among the roster's Resting.
func (s *Season) WhyResting(id gamecore.CastMemberID) string {
	switch who := &s.Cast[id-1]; {
	case who.Misses > 1:
		return fmt.Sprintf("Laid up for %d more episodes.", who.Misses)
	case who.Misses == 1:
		return "Laid up for this episode."
	case who.SitsOut:
		return "Sits this one out."
	}
	return "Sits this one out: it has no room."
}

// billing says who appears in the next episode.
func (s *Season) billing() gamecore.SeasonEpisode {
	roster := s.Roster()
	in := gamecore.SeasonEpisode{
		Living: slices.Concat(roster.Playing, roster.Strangers), Dead: members(s.Who(gamecore.Walking)), Resting: roster.Resting,
		Stores: s.party().Stores, Horde: roster.Horde,
	}
	for _, side := range s.Upcoming().Episode.Sides {
		in.Characters = append(in.Characters, slices.DeleteFunc(side.IDs(), func(id maps.ID) bool { return !s.IsCharacter(id) })...)
	}
	for _, who := range s.Cast {
		if who.Character != "" {
			in.Met = append(in.Met, who.Character)
		}
	}
	return in
}

// lineUpOptions lets the player rest one of the living, or for zero turn the strangers away. Each has its opposite.
func (s *Season) lineUpOptions(id gamecore.CastMemberID) (list []option) {
	if s.Upcoming() == nil {
		return nil
	}
	offer := func(id, label, detail string, whyNot gamecore.Refusal, do func()) {
		note := gamecore.Note{Term: gamecore.Term{Rule: gamecore.SeasonsRule, Text: label}, Detail: detail}
		list = append(list, option{gamecore.Preparation{ID: gamecore.PreparationID(id), Kind: gamecore.LineUp, Group: "Tonight", Note: note, WhyNot: whyNot}, do})
	}
	roster := s.Roster()
	if id == 0 {
		for _, m := range roster.Strangers {
			offer("turn-away/"+m.Name, "Turn "+m.Name+" away", "The cast goes on short-handed, and the horde is smaller.", "", func() {
				s.TurnedAway = append(s.TurnedAway, m.Name)
			})
		}
		for _, m := range roster.TurnedAway {
			offer("welcome/"+m.Name, "Let "+m.Name+" join", "One more for the cast, from this episode on.", "", func() {
				s.TurnedAway = slices.DeleteFunc(s.TurnedAway, func(name string) bool { return name == m.Name })
			})
		}
		return list
	}
	who := &s.Cast[id-1]
	if (gamecore.Party{Members: roster.Playing}).Member(id) != nil {
		offer(SitOut, "Sit this one out", "Stays safe, and earns nothing.", s.checkSitOut(id), func() { who.SitsOut = true })
	} else {
		offer(Play, "Play in this one", "Rejoins the line-up.", s.checkPlay(who, &roster), func() { who.SitsOut = false })
	}
	return list
}

// The ids of a member's line-up preparations. It always has one of the two, while an episode is to come.
const (
	SitOut = "sit-out"
	Play   = "play"
)

func (s *Season) checkSitOut(id gamecore.CastMemberID) gamecore.Refusal {
	if !slices.ContainsFunc(s.Who(gamecore.Alive), func(other Regular) bool { return other.ID != id && other.available() }) {
		return "Somebody has to play."
	}
	return ""
}

func (s *Season) checkPlay(who *Regular, roster *Roster) gamecore.Refusal {
	switch {
	case who.Misses > 0:
		return gamecore.Refusal(s.WhyResting(who.ID))
	case !who.SitsOut || roster.Limit > 0 && len(roster.Playing) >= roster.Limit && roster.Playing[len(roster.Playing)-1].ID < who.ID:
		return gamecore.Refusal(fmt.Sprintf("This episode has room for %d. Have somebody else sit it out.", roster.Limit))
	}
	return ""
}
