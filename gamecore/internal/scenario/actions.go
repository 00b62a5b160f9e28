package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// The articles that explain a story's events, under any rules.
const (
	storyRule      gamecore.RuleID = "episode-story"
	objectivesRule gamecore.RuleID = "episode-objectives"
	// SwitchRule and SearchRule also explain orders.
	SwitchRule gamecore.RuleID = "episode-switches"
	SearchRule gamecore.RuleID = "episode-searches"
)

// firing is a trigger whose actions are being done.
type firing struct {
	*Scenario
	trigger *maps.Trigger
	// witnesses are the models that set it off.
	witnesses []gamecore.ModelID
	// speaker is whoever said its latest line.
	speaker *gamecore.ModelID
}

func (f firing) do(a *maps.Action) {
	switch a.Kind {
	case maps.DoSay:
		f.say(a)
	case maps.DoSpawn:
		f.bringOn(a)
	case maps.DoJoin:
		f.join(a.Thing)
	case maps.DoLock:
		f.lock(a.Thing)
	case maps.DoUnlock:
		f.unlock(a.Thing)
	case maps.DoClear:
		f.clear(a.Thing)
	case maps.DoNight:
		f.setNight(a.On)
	case maps.DoGive:
		f.give(a)
	case maps.DoAdd:
		f.add(a.Thing, a.Number)
	case maps.DoScore:
		f.score(a)
	case maps.DoBlast:
		f.blast(a)
	case maps.DoRemove:
		f.remove(a)
	case maps.DoRaise:
		f.raise(a)
	case maps.DoEnd:
		f.end(Finale{Reason: "The story is over.", Winner: a.Side})
	}
}

// pick returns one of a group who is on the table: one who set the trigger off, or else the first. It may be nil.
func (f firing) pick(who maps.Who) *gamecore.Model {
	g := f.story.group(f.game, who)
	for _, id := range f.witnesses {
		if m := f.game.Board.Model(id); m.TakesRoom() && f.includes(g, m) {
			return m
		}
	}
	for m := range f.members(g) {
		if m.TakesRoom() {
			return m
		}
	}
	return nil
}

// say gives its last words to a model whose own loss or escape has set the trigger off.
func (f firing) say(a *maps.Action) {
	e := gamecore.Event{Kind: gamecore.Said, Name: a.Text, Text: "{name}"}
	g := f.story.group(f.game, a.Who)
	if speaker := f.pick(a.Who); speaker != nil {
		e.Model = speaker.ID
	} else if i := slices.IndexFunc(f.witnesses, func(id gamecore.ModelID) bool { return f.includes(g, f.game.Board.Model(id)) }); i >= 0 {
		e.Model = f.witnesses[i]
	} else if a.Otherwise != "" {
		e.Name = a.Otherwise
		e.Model = f.understudy()
	}
	if e.Model != 0 {
		e.Text = "{model}: “{name}”"
	}
	*f.speaker = e.Model
	f.game.Emit(e)
}

// understudy returns one of the living to speak for someone absent: whoever set the trigger off, or else the
// first in play, the cast before any post. One who has just spoken, or has a line in the trigger, is the last resort.
func (f firing) understudy() (lastResort gamecore.ModelID) {
	candidates := slices.Clone(f.witnesses)
	var posts []gamecore.ModelID
	for i := range f.game.Board.Models {
		if id := f.game.Board.Models[i].ID; f.IsPost(id) {
			posts = append(posts, id)
		} else {
			candidates = append(candidates, id)
		}
	}
	for _, id := range append(candidates, posts...) {
		m := f.game.Board.Model(id)
		if !m.InPlay() || !m.Talks() || m.Risen || f.game.Sides[m.Side].Undead {
			continue
		}
		hasLine := slices.ContainsFunc(f.trigger.Do, func(a maps.Action) bool { return a.Kind == maps.DoSay && f.pick(a.Who) == m })
		if id != *f.speaker && !hasLine {
			return id
		}
		lastResort = cmp.Or(lastResort, id)
	}
	return lastResort
}

// carryCounters starts the counters where a season has left them.
func (s *Scenario) carryCounters() {
	if s.game.Season == nil {
		return
	}
	for i, id := range s.story.counters {
		s.Plot.Counters[i] = s.game.Season.Counters[id]
	}
}

func (f firing) give(a *maps.Action) {
	if it, to := f.Item(a.Thing), f.pick(a.Who); to != nil && !it.Gone && it.Carrier != to.ID {
		f.handTo(to, *it, "{model} now has the {name}.")
	}
}

func (s *Scenario) add(counter maps.ID, n int) {
	i := s.story.indexes[reference{maps.ACounter, counter}]
	const most = 1000 * maps.MaxCount // fits any machine's int
	s.Plot.Counters = with(s.Plot.Counters, i, min(max(s.Plot.Counters[i]+n, -most), most))
}

// score adds to the line of the score that the trigger has for a side.
func (f firing) score(a *maps.Action) {
	award := gamecore.Award{Side: f.game.SideOf(a.Side), Points: a.Number, For: cmp.Or(f.trigger.Name, f.trigger.ID.InWords())}
	f.game.Emit(gamecore.Event{Kind: gamecore.Noted, Name: f.game.Sides[award.Side].Name, Value: a.Number, Rule: storyRule, Text: "{name}: {value} to the score."})
	i := slices.IndexFunc(f.Plot.Awards, func(old gamecore.Award) bool { return old.Side == award.Side && old.For == award.For })
	if i < 0 {
		f.Plot.Awards = append(f.Plot.Awards, award)
		return
	}
	award.Points += f.Plot.Awards[i].Points
	f.Plot.Awards = with(f.Plot.Awards, i, award)
}

// end has the story end the game. Of two such endings, the first stands.
func (s *Scenario) end(f Finale) {
	if s.Plot.Finale == nil {
		s.Plot.Finale = &f
	}
}
