package season

import (
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/recap"
)

// Company is the cast, and all that it carries from one episode to the next.
type Company struct {
	// Cast holds all who have ever been in it, in the order of their ids.
	Cast []Regular `json:"cast"`
}

// Regular is one of the cast, and its story so far.
type Regular struct {
	gamecore.CastMember
	Condition gamecore.Condition `json:"condition"`
	// Joined, Died and Rested are the numbers of the episodes in which it did so, or zero.
	Joined int `json:"joined"`
	Died   int `json:"died,omitempty"`
	Rested int `json:"rested,omitempty"`
	// Epitaph says how it died.
	Epitaph string `json:"epitaph,omitempty"`
	Kills   int    `json:"kills,omitempty"`
}

// Who returns those of the cast who are in any of the conditions.
func (s *Season) Who(conditions ...gamecore.Condition) []Regular {
	return slices.DeleteFunc(slices.Clone(s.Cast), func(r Regular) bool { return !slices.Contains(conditions, r.Condition) })
}

// Roster is who is wanted for an episode.
type Roster struct {
	// Playing are the living who appear, and Resting those for whom it has no room.
	Playing, Resting []gamecore.CastMember
	// Strangers appear too, and join the cast.
	Strangers []gamecore.CastMember
}

// Roster returns the roster for the next episode. There must be one: see [Season.Upcoming].
//
// The last to have joined sit out an episode that limits its cast. A cast that is
// smaller than the one the episode was written for is made up from that one's strangers.
func (s *Season) Roster() (r Roster) {
	e := s.Upcoming().Episode
	r.Playing = actors(s.Who(gamecore.Alive))
	if most := e.Side(s.rules.Sides()[s.rules.CastSide()].ID).MaxModels; most > 0 && len(r.Playing) > most {
		r.Playing, r.Resting = r.Playing[:most], r.Playing[most:]
	}
	strangers := slices.DeleteFunc(s.rules.Recruits(e), func(a gamecore.CastMember) bool { return s.knows(a.Name) })
	short := max(len(s.rules.Starters(e))-len(r.Playing), 0)
	trial := Season{Played: s.Played, Company: Company{Cast: slices.Clip(s.Cast)}}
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

// billing says who appears in the next episode.
func (s *Season) billing() gamecore.SeasonEpisode {
	roster := s.Roster()
	return gamecore.SeasonEpisode{Living: slices.Concat(roster.Playing, roster.Strangers), Dead: actors(s.Who(gamecore.Walking))}
}

// takeFates takes in what the next episode, now over, has made of the cast.
func (s *Season) takeFates(g *gamecore.Game) {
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

// checkCast holds a cast that has been read to all that the rest of the package relies on.
func (s *Season) checkCast() error {
	if len(s.Cast) == 0 {
		return errors.New("it has no cast")
	}
	for i, r := range s.Cast {
		if int(r.ID) != i+1 {
			return fmt.Errorf("%s has id %d, and should have %d", r.Name, r.ID, i+1)
		}
		if !slices.Contains([]gamecore.Condition{gamecore.Alive, gamecore.Walking, gamecore.AtRest}, r.Condition) {
			return fmt.Errorf("%s cannot be in the condition %q", r.Name, r.Condition)
		}
		if _, err := s.rules.Portray(r.CastMember); err != nil {
			return fmt.Errorf("%s: %w", r.Name, err)
		}
	}
	return nil
}
