package season

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Line is something said between episodes.
type Line struct {
	// Speaker is zero for a caption.
	Speaker gamecore.CastMemberID `json:"speaker,omitempty"`
	Text    string                `json:"text"`
}

// conclude adds an outcome, does what follows its chapter, and goes on as far as it can without the player.
func (s *Season) conclude(o Outcome) {
	s.Played = append(s.Played, o)
	s.At = ""
	s.Before = nil
	if s.Cancelled() {
		return
	}
	s.Played[len(s.Played)-1].After = s.perform(s.Script.Chapter(o.Chapter).After)
	links := s.lastLinks()
	var open []int
	for i, link := range links {
		if s.allHold(link.When) && (len(open) == 0 || links[open[0]].Choice != "" && link.Choice != "") {
			open = append(open, i)
		}
	}
	if len(open) == 1 {
		s.arrive(links[open[0]].To)
	} else {
		s.Fork = open
	}
}

// lastLinks returns the ways on from the chapter that was last played.
func (s *Season) lastLinks() []maps.Link {
	if len(s.Played) == 0 {
		return nil
	}
	return s.Script.Links(s.Script.Chapter(s.Played[len(s.Played)-1].Chapter))
}

// Choices returns the ways that the player must choose among, if the season is at a fork.
func (s *Season) Choices() (links []maps.Link) {
	for _, i := range s.Fork {
		links = append(links, s.lastLinks()[i])
	}
	return links
}

// Choose takes one of [Season.Choices].
func (s *Season) Choose(i int) error {
	choices := s.Choices()
	if i < 0 || i >= len(choices) {
		return fmt.Errorf("the season has no choice %d to make", i+1)
	}
	s.Fork = nil
	s.arrive(choices[i].To)
	return nil
}

func (s *Season) arrive(at maps.ID) {
	s.At = at
	if ending := s.Ending(); ending != nil {
		s.Before = s.perform(ending.Text)
	} else {
		s.Before = s.perform(s.Script.Chapter(at).Before)
	}
}

// perform does some cues in order, and returns what is said.
func (s *Season) perform(cues []maps.Cue) (lines []Line) {
	for i, cue := range cues {
		switch speaker := s.alive(cue.By); {
		case !s.allHold(cue.When):
		case cue.Kind == maps.DoAdd:
			s.setCounter(cue.Counter, s.Counters[cue.Counter]+cue.Add)
		case cue.By == "" || speaker != 0:
			lines = append(lines, Line{speaker, cue.Text})
		case cue.Otherwise != "":
			lines = append(lines, Line{s.understudy(cues, i), cue.Otherwise})
		}
	}
	return lines
}

// alive returns the living member of the cast who is a character, or zero.
func (s *Season) alive(character maps.ID) gamecore.CastMemberID {
	for _, r := range s.Who(gamecore.Alive) {
		if character != "" && r.Character == character {
			return r.ID
		}
	}
	return 0
}

// understudy picks who speaks for the absent speaker of a cue: if possible, one who does not speak just
// before or after. The same absence gets the same stand-in.
func (s *Season) understudy(cues []maps.Cue, at int) gamecore.CastMemberID {
	talkers := slices.DeleteFunc(s.Who(gamecore.Alive), func(r Regular) bool {
		portrait, err := s.rules.Portray(r.CastMember)
		return err != nil || !portrait.Model.Talks()
	})
	silent := slices.DeleteFunc(slices.Clone(talkers), func(r Regular) bool {
		return slices.ContainsFunc(cues[max(at-1, 0):min(at+2, len(cues))], func(c maps.Cue) bool { return c.By != "" && c.By == r.Character })
	})
	if len(silent) > 0 {
		talkers = silent
	}
	if len(talkers) == 0 {
		return 0
	}
	part := slices.IndexFunc(s.Script.Characters, func(c maps.Character) bool { return c.ID == cues[at].By })
	return talkers[part%len(talkers)].ID
}

// setCounter keeps the value of a counter, if it is one that carries over.
func (s *Season) setCounter(id maps.ID, value int) {
	if !slices.ContainsFunc(s.Script.Counters, func(c maps.SeasonCounter) bool { return c.ID == id }) {
		return
	}
	if s.Counters == nil {
		s.Counters = map[maps.ID]int{}
	}
	s.Counters[id] = min(max(value, -maps.MaxCount), maps.MaxCount)
}

func (s *Season) allHold(when []maps.SeasonCondition) bool {
	return !slices.ContainsFunc(when, func(c maps.SeasonCondition) bool { return s.holds(c) == c.Not })
}

func (s *Season) holds(c maps.SeasonCondition) bool {
	o := s.outcome(c.In)
	switch c.Kind {
	case maps.AfterResult:
		return o != nil && s.Verdict(o) == c.Result
	case maps.AfterWon:
		return o != nil && slices.Contains(o.Won, c.Thing)
	case maps.AfterFired:
		return o != nil && slices.Contains(o.Fired, c.Thing)
	case maps.AfterPlayed:
		return s.outcome(c.Thing) != nil
	case maps.WhileCounter:
		return s.Counters[c.Thing] >= c.Number
	case maps.WhileAlive:
		return s.alive(c.Thing) != 0
	case maps.WhileLiving:
		return len(s.Who(gamecore.Alive)) >= c.Number
	}
	return false
}

// outcome returns how a chapter went, or with no id the last. It is nil if that has not been played.
func (s *Season) outcome(chapter maps.ID) *Outcome {
	for i, o := range slices.Backward(s.Played) {
		if chapter == "" || o.Chapter == chapter {
			return &s.Played[i]
		}
	}
	return nil
}
