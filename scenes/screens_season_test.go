package scenes

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps"
)

// season goes through a small season from its start to its ending.
func (s screenCheck) season() {
	s.click("Play the serial")
	s.drain()
	s.see("season-start")
	s.click("Line up episodes")
	s.drain()
	s.see("season-line-up", "Break Down", "No Escape")
	s.beginSeeded(shortWave)
	s.see("season-first")
	s.click("Play episode 1")
	s.finishEpisode()
	s.see("season-recap")
	s.see("season-fork", "Choose what is next", "Answer the call from the drive-in")
	s.see("season-cast", "Go this way")
	s.see("season-tonight", "On to episode 2")
	s.see("season-spent", "The cast", "Choose for me")
	s.click("Tonight", "Play episode 2")
	s.finishEpisode()
	s.see("season-ending", "See how it ends")
	s.see("season-run", "The season")
	s.click("Leave", "Seasons")
	s.drain()
	s.see("season-list")

	s.beginSeeded(shortWave)
	lost := s.savedSeason()
	for i := range lost.Cast {
		lost.Cast[i].Condition = gamecore.Walking
		lost.Cast[i].Died = 1
	}
	lost.Played = []season.Outcome{{Chapter: lost.At, Result: gamecore.Result{Over: true, Winner: 1}, Turns: 3}}
	lost.At = ""
	if err := s.Folder.AddSeason(lost); err != nil {
		s.t.Fatal(err)
	}
	s.Open.Season(lost.ID)
	s.tick()
	s.see("season-cancelled", "See how it ends")
}

// glance is see without the painting, unless pictures are wanted.
func (s screenCheck) glance(name string, clicks ...string) {
	s.t.Helper()
	s.click(clicks...)
	if drawing() {
		s.see(name)
		return
	}
	s.tick()
	s.audit(name)
}

// builtInSeasons shows every page of each, before and after each episode of one run, and every member of its cast.
func (s screenCheck) builtInSeasons() {
	for _, id := range maps.BuiltinSeasonIDs() {
		s.Open.NewSeason(string(id))
		s.drain()
		s.glance("season-start-" + string(id))
		s.beginSeeded(string(id))
		for run := s.savedSeason(); !run.Over(); run = s.savedSeason() {
			name := fmt.Sprintf("season-%s-%d", id, run.Aired()+1)
			if choices := run.Choices(); len(choices) > 0 {
				s.glance(name+"-fork", "What next?", choices[0].Choice)
				s.click("Go this way")
				continue
			}
			s.glance(name+"-cast", "The cast")
			for _, who := range run.Who(gamecore.Alive, gamecore.Walking, gamecore.AtRest) {
				if len(s.buttons(who.Name)) > 0 {
					s.click(who.Name)
					s.audit(name + "-" + who.Name)
				}
			}
			s.click(run.Who(gamecore.Alive)[0].Name, "Choose for me")
			s.glance(name+"-tonight", "Tonight")
			s.click(fmt.Sprintf("Play episode %d", run.Aired()+1))
			s.finishEpisode()
			s.glance(name + "-recap")
		}
		s.glance("season-"+string(id)+"-ending", "The ending")
		s.glance("season-"+string(id)+"-run", "The season")
	}
}
