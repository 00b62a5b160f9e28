package scenes

import (
	"fmt"

	"deadair/gamecore"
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
}

// builtInSeasons shows every page of each, before and after each episode of one run, and every member of its cast.
func (s screenCheck) builtInSeasons() {
	for _, id := range maps.BuiltinSeasonIDs() {
		s.Open.NewSeason(string(id))
		s.drain()
		s.see("season-start-" + string(id))
		s.beginSeeded(string(id))
		for run := s.savedSeason(); !run.Over(); run = s.savedSeason() {
			name := fmt.Sprintf("season-%s-%d", id, run.Aired()+1)
			if choices := run.Choices(); len(choices) > 0 {
				s.see(name+"-fork", "What next?", choices[0].Choice)
				s.click("Go this way")
				continue
			}
			s.see(name+"-cast", "The cast")
			for _, who := range run.Who(gamecore.Alive, gamecore.Walking, gamecore.AtRest) {
				if len(s.buttons(who.Name)) > 0 {
					s.click(who.Name)
					s.audit(name + "-" + who.Name)
				}
			}
			s.click(run.Who(gamecore.Alive)[0].Name, "Choose for me")
			s.see(name+"-tonight", "Tonight")
			s.click(fmt.Sprintf("Play episode %d", run.Aired()+1))
			s.finishEpisode()
			s.see(name + "-recap")
		}
		s.see("season-"+string(id)+"-ending", "The ending")
		s.see("season-"+string(id)+"-run", "The season")
	}
}
