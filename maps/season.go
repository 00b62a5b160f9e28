package maps

import (
	"slices"

	"deadair/internal/lookup"
)

// Season is a season as its author wrote it: episodes, the ways between them, and what is said on the way.
type Season struct {
	Title, Synopsis string
	Rules           RulesID
	// Poster is the picture on its poster. By default it has that of its first episode.
	Poster     Motif
	Characters []Character
	Counters   []SeasonCounter
	// Chapters start with the first. Each leads only to a later one, or to an ending.
	Chapters []Chapter
	Endings  []Ending
}

// Character is someone whom a season's lines can name: the model or the post that has this id in its episodes.
type Character struct {
	ID      ID
	History string
	// Farewell is a caption for after the episode in which this one dies.
	Farewell string
}

// SeasonCounter is a counter that keeps its value from one episode to the next.
type SeasonCounter struct {
	ID ID
	// Name is what players see. With none, it is kept from them.
	Name string
	// Text tells them what it counts, and why that matters.
	Text string
}

// Chapter is an episode's place in a season.
type Chapter struct {
	ID ID
	// File is the bare name of the episode's file, beside the season's. With none, it is the built-in episode with the ID.
	File string
	// Episode is nil until it has been loaded.
	Episode       *Episode
	Before, After []Cue
	// Next has the ways on. With none, the next chapter follows, or else the first ending.
	Next []Link
}

// Link is a way from one chapter to another, or to an ending. The first whose conditions hold is taken.
// If that has a Choice, the player picks among all such that hold.
type Link struct {
	To     ID
	Choice string
	When   []SeasonCondition
}

// Ending is one way for a season to finish.
type Ending struct {
	ID    ID
	Title string
	Good  bool
	Text  []Cue
}

// Cue is a line, or a step of a counter, between episodes. It is passed over unless its conditions all hold.
type Cue struct {
	Kind ActionKind // DoSay or DoAdd
	Text string
	// By is the character who says the Text. If that one is not alive, someone else says Otherwise, if there is any.
	By        ID
	Otherwise string
	Add       int
	Counter   ID
	When      []SeasonCondition
}

// SeasonCondition is a test of how a season has gone so far.
type SeasonCondition struct {
	Kind SeasonConditionKind
	Not  bool
	// Thing is the objective, trigger, counter, character or chapter.
	Thing  ID
	Result Verdict
	// In is the chapter of a result, an objective or a trigger. By default it is the one last played.
	In     ID
	Number int
}

// SeasonConditionKind is the key that tells a season's condition from those of other kinds.
type SeasonConditionKind string

// The kinds of a season's conditions.
const (
	AfterResult  SeasonConditionKind = "result"  // the cast had the Result
	AfterWon     SeasonConditionKind = "won"     // the objective was won
	AfterFired   SeasonConditionKind = "fired"   // the trigger fired
	AfterPlayed  SeasonConditionKind = "played"  // the chapter has been played
	WhileCounter SeasonConditionKind = "counter" // the counter has reached Number
	WhileAlive   SeasonConditionKind = "alive"   // the character is in the cast, and alive
	WhileLiving  SeasonConditionKind = "living"  // at least Number of the cast are alive
)

// SeasonConditionKinds lists them all.
func SeasonConditionKinds() []SeasonConditionKind {
	return []SeasonConditionKind{AfterResult, AfterWon, AfterFired, AfterPlayed, WhileCounter, WhileAlive, WhileLiving}
}

// Chapter returns the chapter with an id, or nil.
func (s *Season) Chapter(id ID) *Chapter {
	return lookup.First(s.Chapters, func(c Chapter) bool { return c.ID == id })
}

// Ending returns the ending with an id, or nil.
func (s *Season) Ending(id ID) *Ending {
	return lookup.First(s.Endings, func(e Ending) bool { return e.ID == id })
}

// Character returns the character with an id, or nil.
func (s *Season) Character(id ID) *Character {
	return lookup.First(s.Characters, func(c Character) bool { return c.ID == id })
}

func (s *Season) place(chapter ID) int {
	return slices.IndexFunc(s.Chapters, func(c Chapter) bool { return c.ID == chapter })
}

// Links returns the ways on from a chapter, the implied one included. After the last of a season with no endings there are none.
func (s *Season) Links(from *Chapter) []Link {
	following := s.place(from.ID) + 1
	switch {
	case len(from.Next) > 0:
		return from.Next
	case following < len(s.Chapters):
		return []Link{{To: s.Chapters[following].ID}}
	case len(s.Endings) > 0:
		return []Link{{To: s.Endings[0].ID}}
	}
	return nil
}

// Remaining returns the fewest and the most episodes that are played from a chapter on, itself included.
func (s *Season) Remaining(from ID) (fewest, most int) {
	type span struct{ fewest, most int }
	spans := map[ID]span{}
	for i := range slices.Backward(s.Chapters) {
		var rest span
		for n, link := range s.Links(&s.Chapters[i]) {
			if n == 0 {
				rest = spans[link.To]
			}
			rest = span{min(rest.fewest, spans[link.To].fewest), max(rest.most, spans[link.To].most)}
		}
		spans[s.Chapters[i].ID] = span{rest.fewest + 1, rest.most + 1}
	}
	return spans[from].fewest, spans[from].most
}

// Clone returns a season that shares nothing with s but its episodes.
func (s *Season) Clone() *Season {
	cues := func(list []Cue) []Cue { return cloneEach(list, func(c *Cue) { c.When = slices.Clone(c.When) }) }
	c := *s
	c.Characters = slices.Clone(s.Characters)
	c.Counters = slices.Clone(s.Counters)
	c.Chapters = cloneEach(s.Chapters, func(ch *Chapter) {
		ch.Before = cues(ch.Before)
		ch.After = cues(ch.After)
		ch.Next = cloneEach(ch.Next, func(l *Link) { l.When = slices.Clone(l.When) })
	})
	c.Endings = cloneEach(s.Endings, func(e *Ending) { e.Text = cues(e.Text) })
	return &c
}
