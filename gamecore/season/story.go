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
	s.Played[len(s.Played)-1].After = append(s.farewells(), s.perform(s.Script.Chapter(o.Chapter).After)...)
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

// farewells returns the captions for the characters who died in the last episode.
func (s *Season) farewells() (lines []Line) {
	for _, r := range s.Cast {
		if who := s.Script.Character(r.Character); who != nil && who.Farewell != "" && r.Died == s.Aired() {
			lines = append(lines, Line{Text: who.Farewell})
		}
	}
	return lines
}

// perform does some cues in order, and returns what is said.
func (s *Season) perform(cues []maps.Cue) (lines []Line) {
	// absent has, for each line, the character whose speaker is still to be found.
	var absent []maps.ID
	for _, cue := range cues {
		switch speaker := s.alive(cue.By); {
		case !s.allHold(cue.When):
		case cue.Kind == maps.DoAdd:
			s.setCounter(cue.Counter, s.Counters[cue.Counter]+cue.Add)
		case cue.By == "" || speaker != 0:
			lines = append(lines, Line{speaker, cue.Text})
			absent = append(absent, "")
		case cue.Otherwise != "":
			lines = append(lines, Line{Text: cue.Otherwise})
			absent = append(absent, cue.By)
		}
	}
	for i, character := range absent {
		if character != "" {
			lines[i].Speaker = s.understudy(character, lines[max(i-1, 0):min(i+2, len(lines))])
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

// understudy picks who speaks for an absent character: if possible, one who says none of the lines around.
func (s *Season) understudy(character maps.ID, around []Line) gamecore.CastMemberID {
	talkers := slices.DeleteFunc(s.Who(gamecore.Alive), func(r Regular) bool {
		portrait, err := s.rules.Portray(r.CastMember)
		return err != nil || !portrait.Model.Talks()
	})
	silent := slices.DeleteFunc(slices.Clone(talkers), func(r Regular) bool {
		return slices.ContainsFunc(around, func(l Line) bool { return l.Speaker == r.ID })
	})
	if len(silent) > 0 {
		talkers = silent
	}
	if len(talkers) == 0 {
		return 0
	}
	part := slices.IndexFunc(s.Script.Characters, func(c maps.Character) bool { return c.ID == character })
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
