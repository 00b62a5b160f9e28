package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

// Plot is how far an episode's story has got. Copies of a game share its lists, so each only grows or is replaced whole.
type Plot struct {
	// Triggers, Objectives and Counters run parallel to the story's.
	Triggers   []Beat `json:"triggers,omitempty"`
	Objectives []Beat `json:"objectives,omitempty"`
	Counters   []int  `json:"counters,omitempty"`
	// Named lists the models that the episode has ids for.
	Named []Named `json:"named,omitempty"`
	// Hurt lists the models that have been wounded, if a condition asks.
	Hurt []gamecore.ModelID `json:"hurt,omitempty"`
	// Visited lists the places that have been searched at least once.
	Visited []maps.ID `json:"visited,omitempty"`
	// Awards are the points that triggers have given.
	Awards []gamecore.Award `json:"awards,omitempty"`
	// Closing counts the triggers that have yet to be judged as this turn ends.
	Closing int `json:"closing,omitempty"`
	// Finale is set once the story has ended the game.
	Finale *Finale `json:"finale,omitempty"`
}

// Beat is the state of a trigger or an objective.
type Beat struct {
	// Times is how often it has fired or been won, and Turn when it first did.
	Times int `json:"times,omitempty"`
	Turn  int `json:"turn,omitempty"`
	// Shown is set once a secret objective is out.
	Shown bool `json:"shown,omitempty"`
}

// Named is a model's id in the episode.
type Named struct {
	Model gamecore.ModelID `json:"model"`
	ID    maps.ID          `json:"id"`
}

// Finale is an ending that a trigger or an objective has brought about.
type Finale struct {
	Reason string `json:"reason"`
	// Winner, unless it is empty, wins whatever the score.
	Winner maps.SideID `json:"winner,omitempty"`
}

func (p *Plot) detach() {
	p.Named = slices.Clip(p.Named)
	p.Hurt = slices.Clip(p.Hurt)
	p.Visited = slices.Clip(p.Visited)
	p.Awards = slices.Clip(p.Awards)
}

// with returns a copy of a list with one entry replaced.
func with[T any](list []T, i int, v T) []T {
	list = slices.Clone(list)
	list[i] = v
	return list
}

// again returns a beat that has happened once more.
func (b Beat) again(turn int) Beat {
	if b.Times == 0 {
		b.Turn = turn
	}
	b.Times++
	return b
}

// Name records a model's id in the episode, if it has one.
func (s *Scenario) Name(model gamecore.ModelID, id maps.ID) {
	if id != "" {
		s.Plot.Named = append(s.Plot.Named, Named{model, id})
	}
}

// plotChanged has the conditions on triggers, objectives, counters and searches judged again.
func (s *Scenario) plotChanged() {
	if s.game.Changes != nil {
		s.game.Changes.Topics |= tabletop.Plot
	}
}

// Veil has the game go on as if its secret objectives did not exist. It is for a game that the computer imagines.
func (s *Scenario) Veil() { s.veiled = true }

// Story says how far the triggers and objectives have got.
func (s *Scenario) Story() (story gamecore.Story) {
	report := func(b Beat, when tests) gamecore.Beat {
		beat := gamecore.Beat{Times: b.Times, Turn: b.Turn}
		for i := range when {
			beat.When = append(beat.When, s.progress(&when[i]))
		}
		return beat
	}
	for i, when := range s.story.triggers {
		story.Triggers = append(story.Triggers, report(s.Plot.Triggers[i], when))
	}
	for i, when := range s.story.objectives {
		story.Objectives = append(story.Objectives, report(s.Plot.Objectives[i], when))
	}
	for i, id := range s.story.counters {
		story.Counters = append(story.Counters, gamecore.StoryCounter{ID: id, Value: s.Plot.Counters[i]})
	}
	return story
}
