package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
)

// mostQuarry is the most models that are marked for one task.
const mostQuarry = 4

// Tasks lists what a side wins by: its exits, the episode's scores, and the rules' own tasks if their verdict counts.
func (s *Scenario) Tasks(side gamecore.Side, own ...gamecore.Task) []gamecore.Task {
	tasks := s.exitTasks(side)
	verdictCounts := !s.story.byPoints && !s.host.Verdict(Ending{Cause: TimeUp}).ByPoints
	for i := range s.game.Episode.Scores {
		score := &s.game.Episode.Scores[i]
		if s.game.SideOf(score.Side) != side || score.Points <= 0 {
			continue
		}
		switch score.For {
		case maps.Eliminated:
			tasks = append(tasks, s.eliminationTask(side, score))
		case maps.Halved:
			tasks = append(tasks, s.halvingTask(side, score))
		case maps.Lasted:
			tasks = append(tasks, s.lastingTask(side, score))
		case maps.Won:
			verdictCounts = true
		case maps.Escaped: // its exit's task says so
		}
	}
	if verdictCounts {
		return slices.Concat(own, tasks)
	}
	return tasks
}

// exitTasks are to bring each of a side's exits what it needs, and then to leave by one.
func (s *Scenario) exitTasks(side gamecore.Side) (tasks []gamecore.Task) {
	var names []string
	ready := 0
	away, party := s.Headcount(side, func(m *gamecore.Model) bool { return m.Posture == gamecore.Escaped })
	for i := range s.game.Episode.Exits {
		exit := &s.game.Episode.Exits[i]
		if exit.Side != s.game.Sides[side].ID {
			continue
		}
		names = append(names, "the "+Noun(cmp.Or(exit.Name, exit.ID.InWords())))
		for _, id := range exit.Needs {
			if it := s.Item(id); it != nil {
				tasks = append(tasks, s.deliveryTask(it, names[len(names)-1]))
			}
		}
		if exit.Together && s.IsOpen(exit) {
			ready += len(s.Aboard(exit))
		}
	}
	if len(names) == 0 {
		return nil
	}
	worth := "Those who leave are safe."
	for i := range s.game.Episode.Scores {
		if score := &s.game.Episode.Scores[i]; score.For == maps.Escaped && s.game.SideOf(score.Side) == side {
			worth = rate(score, "gets away")
		}
	}
	leaving := gamecore.NewTask(s.style.Exits, "Get away by "+words.List(names, "or"), worth, min(away+ready, party), party)
	leaving.Provisional = ready > 0
	return append(tasks, leaving)
}

// deliveryTask is to bring an item to an exit.
func (s *Scenario) deliveryTask(it *gamecore.Item, exit string) gamecore.Task {
	state := "Nobody has it yet."
	switch {
	case it.Gone:
		state = "It is there."
	case it.Carrier != 0:
		state = s.game.Board.Model(it.Carrier).Name + " has it."
	}
	return gamecore.NewTask(s.style.Exits, fmt.Sprintf("Bring the %s to %s", Noun(it.Name), exit), "Nobody can leave until then. "+state, yesOrNo(it.Gone).Have, 1)
}

// Headcount counts a side's living models that are not lost, and those of them that match.
func (s *Scenario) Headcount(side gamecore.Side, match func(*gamecore.Model) bool) (matching, all int) {
	for m := range s.game.Everyone(side) {
		if m.Risen || s.lost(m) {
			continue
		}
		all++
		if match(m) {
			matching++
		}
	}
	return matching, all
}

// Casualties counts the enemies of a side that are lost, and all that there have been.
func (s *Scenario) Casualties(side gamecore.Side) gamecore.Progress {
	return s.eliminationTask(side, &maps.Score{}).Progress
}

func (s *Scenario) eliminationTask(side gamecore.Side, score *maps.Score) gamecore.Task {
	undead := s.game.Sides[side].Undead
	text := "Put down "
	if undead {
		text = "Bring down "
	}
	task := gamecore.NewTask(s.style.Victory, text+s.victims(side, score), rate(score, "is eliminated"), 0, 0)
	for i := range s.game.Board.Models {
		m := &s.game.Board.Models[i]
		if m.Posture == gamecore.Bystander || !s.enemyOf(side, m) || !s.Counts(score, m.ID) {
			continue
		}
		task.Progress.Need++
		if s.lost(m) {
			task.Progress.Have++
		} else if !undead && len(score.Of) > 0 {
			task.Quarry = append(task.Quarry, m.ID)
		}
	}
	for _, r := range s.Retired {
		if s.enemyOf(side, &r.Model) && (len(score.Of) == 0 || slices.Contains(score.Of, string(r.Model.Profile))) {
			task.Progress.Have += r.Count
			task.Progress.Need += r.Count
		}
	}
	if len(task.Quarry) > mostQuarry {
		task.Quarry = nil
	}
	return task
}

// victims names those whom a score is for.
func (s *Scenario) victims(side gamecore.Side, score *maps.Score) string {
	var kinds []string
	for _, kind := range score.Of {
		kinds = append(kinds, words.Plural(kind))
	}
	switch {
	case len(kinds) > 0:
		return "the " + words.List(kinds, "and")
	case s.game.Sides[side].Undead:
		return "the living"
	}
	return "the enemy"
}

func (s *Scenario) halvingTask(side gamecore.Side, score *maps.Score) gamecore.Task {
	name, starting, left := s.enemyStrength(side)
	worth := words.Count(score.Points, "point") + " if no more than half of them are left at the end."
	return gamecore.NewTask(s.style.Victory, "Cut the "+strings.ToLower(name)+" to half", worth, max(starting-left, 0), starting-starting/2)
}

func (s *Scenario) lastingTask(side gamecore.Side, score *maps.Score) gamecore.Task {
	worth := words.Count(score.Points, "point") + " for each turn that the game lasts."
	if score.Every > 1 {
		worth = fmt.Sprintf("%s for every %d turns that the game lasts.", words.Count(score.Points, "point"), score.Every)
	}
	return s.Endurance(side, worth)
}

// Endurance is the task of lasting to the end of the last turn.
func (s *Scenario) Endurance(side gamecore.Side, worth string) gamecore.Task {
	text := "Stay alive for "
	if s.game.Sides[side].Undead {
		text = "Keep them here for "
	}
	last := s.game.Episode.End.Turns
	task := gamecore.NewTask(s.style.Victory, text+words.Count(last, "turn"), worth, s.game.Board.Turn, last)
	task.Timed = true
	return task
}

// rate says what a score pays for a model.
func rate(score *maps.Score, deed string) string {
	if score.PerHit {
		return fmt.Sprintf("%s for each starting Hit of one that %s.", words.Count(score.Points, "point"), deed)
	}
	return fmt.Sprintf("%s for each one that %s.", words.Count(score.Points, "point"), deed)
}
