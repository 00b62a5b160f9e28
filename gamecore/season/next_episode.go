package season

import (
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/recap"
)

// Roster is who is wanted for an episode.
type Roster struct {
	// Playing are the living who appear, and Resting those for whom it has no room.
	Playing, Resting []gamecore.CastMember
	// Strangers appear too, and join the cast.
	Strangers []gamecore.CastMember
}

// Roster returns the roster for the next episode. The season must not be over.
//
// The last to have joined sit out an episode that limits its cast. A cast that is
// smaller than the one the episode was written for is made up from that one's strangers.
func (s *Season) Roster() (r Roster) {
	e := s.Slots[s.Aired()].Episode
	r.Playing = actors(s.Who(gamecore.Alive))
	if most := e.Side(s.rules.Sides()[s.rules.CastSide()].ID).MaxModels; most > 0 && len(r.Playing) > most {
		r.Playing, r.Resting = r.Playing[:most], r.Playing[most:]
	}
	strangers := slices.DeleteFunc(s.rules.Recruits(e), func(a gamecore.CastMember) bool { return s.knows(a.Name) })
	short := max(len(s.rules.Starters(e))-len(r.Playing), 0)
	trial := Season{Slots: s.Slots, Cast: slices.Clip(s.Cast)}
	trial.join(strangers[:min(short, len(strangers), mostStrangers)]...)
	r.Strangers = actors(trial.Cast[len(s.Cast):])
	return r
}

// mostStrangers is the number who can join before one episode.
const mostStrangers = 3

func actors(cast []Regular) (list []gamecore.CastMember) {
	for _, r := range cast {
		list = append(list, r.CastMember)
	}
	return list
}

// Next starts the next episode. Until that is recorded, it is the same game every time.
func (s *Season) Next() (*gamecore.Game, error) {
	if s.Over() {
		return nil, errors.New("the season is over")
	}
	n := s.Aired()
	roster := s.Roster()
	return gamecore.NewOn(s.rules.For(s.Slots[n].Episode), gamecore.Setup{
		Episode: s.Slots[n].Episode, Seats: s.Seats, Seed: s.Seed + gamecore.Seed(n),
		Season: &gamecore.SeasonEpisode{
			Season: s.ID, Number: n + 1, Living: slices.Concat(roster.Playing, roster.Strangers), Dead: actors(s.Who(gamecore.Walking)),
		},
	}, s.Slots[n].Episode.Layout())
}

// Awaits reports whether a game is a playing of the next episode.
func (s *Season) Awaits(g *gamecore.Game) bool {
	in := g.Setup().Season
	return in != nil && in.Season == s.ID && in.Number == s.Aired()+1 && !s.Over()
}

// Record takes in the result of the next episode, and reports whether the game
// is that. Any other changes nothing, so each episode counts once.
func (s *Season) Record(g *gamecore.Game) bool {
	if !s.Awaits(g) || !g.Board().Result.Over {
		return false
	}
	n := s.Aired() + 1
	story := recap.Read(s.rules.Sides(), g.Events())
	// The strangers were given the next ids, so they join before any who joined in play.
	for _, a := range g.Setup().Season.Living {
		if int(a.ID) > len(s.Cast) {
			s.join(a)
		}
	}
	for _, exit := range s.rules.Fates(g) {
		if exit.ID == 0 {
			s.join(exit.CastMember)
			exit.ID = gamecore.CastMemberID(len(s.Cast))
		}
		r := &s.Cast[exit.ID-1]
		r.Condition, r.Finds = exit.Condition, exit.Finds
		if exit.Condition == gamecore.AtRest {
			r.Rested = n
		}
		if exit.Model == 0 {
			continue
		}
		part := story.Part(exit.Model)
		r.Kills += part.Kills
		if exit.Condition != gamecore.Alive {
			r.Died, r.Epitaph = n, part.End
		}
	}
	s.Slots[n-1].Outcome = &Outcome{Result: g.Board().Result, Turns: g.Board().Turn}
	return true
}

// join adds actors to the cast as of the next episode, each under a name of its own.
func (s *Season) join(actors ...gamecore.CastMember) {
	for _, a := range actors {
		a.ID = gamecore.CastMemberID(len(s.Cast) + 1)
		a.Name = s.uniqueName(a.Name)
		s.Cast = append(s.Cast, Regular{CastMember: a, Condition: gamecore.Alive, Joined: s.Aired() + 1})
	}
}

// uniqueName returns a name that nobody in the cast has: the one wanted, numbered
// if need be, or a spare one if that is empty.
func (s *Season) uniqueName(wanted string) string {
	names := []string{wanted}
	if wanted == "" {
		names = []string{
			"Alma", "Boyd", "Cleo", "Dewey", "Edie", "Floyd", "Greta", "Hollis", "Ida", "Jasper", "Kit", "Lyle", "Mavis",
			"Ned", "Opal", "Percy", "Queenie", "Rufus", "Sadie", "Thad", "Una", "Vernon", "Winnie", "Yancy", "Zelda",
		}
	}
	for n := 1; ; n++ {
		for _, name := range names {
			if n > 1 {
				name = fmt.Sprintf("%s %d", name, n)
			}
			if !s.knows(name) {
				return name
			}
		}
	}
}

func (s *Season) knows(name string) bool {
	return slices.ContainsFunc(s.Cast, func(r Regular) bool { return r.Name == name })
}
