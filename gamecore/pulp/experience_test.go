package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// seasonStory is an episode with a season's cast. A test sets by hand how it ends.
type seasonStory struct{ *ruletest.Story }

func inSeason(t *testing.T, in gamecore.SeasonEpisode) seasonStory {
	return seasonStory{ruletest.InSeason(t, Rules(), ruletest.Builtin(t, "scavenge"), in, 1)}
}

func (s seasonStory) game() *game { return s.Referee().(*game) }

func (s seasonStory) called(name string) unit { return s.game().Unit(s.Named(firstLeague, name).ID) }

func (s seasonStory) holds(name string, item int, p plot) {
	s.Board().Items[item].Carrier = s.called(name).id
	s.game().Plots[item] = p
}

func (s seasonStory) loses(name string, toZombies bool) {
	s.called(name).model().Posture = gamecore.Removed
	s.called(name).record().Mauled = toZombies
}

func camp(t *testing.T, stores gamecore.Stores, cast ...string) *ruletest.Camp {
	return &ruletest.Camp{T: t, Rules: Rules(), Party: gamecore.Party{Members: ruletest.Regulars(cast...), Stores: stores}}
}

// The source's own game: its lone Leader comes home with a plot point, for 1 Experience, 1 Reputation and 1 Backup.
// Covers: experience, resources
func TestALeaderWhoSurvivesEarnsExperienceAndReputationAndKeepsTheRewards(t *testing.T) {
	s := inSeason(t, gamecore.SeasonEpisode{Living: ruletest.Regulars("Ann drifter", "Bob hunter"), Stores: gamecore.Stores{backup: 1}})
	s.holds("Ann", 0, plot{Reward: "Backup"})
	s.holds("Bob", 1, plot{Reward: experienceCard})
	after := s.Aftermath()
	ann, bob := s.FateOf(after, "Ann", gamecore.Alive), s.FateOf(after, "Bob", gamecore.Alive)
	if ann.Experience != 1 || bob.Experience != 1 || len(after.Stores) != 2 || after.Stores[reputation] != 1 || after.Stores[backup] != 2 {
		t.Errorf("it leaves %+v", after)
	}
}

// Covers: experience
func TestEachAbilityCostsOneMoreAndTellsInTheNextGame(t *testing.T) {
	c := camp(t, nil, "Ann hunter")
	c.Members[0].Experience = 4
	c.Cannot(1, "Marksman", "")
	c.Cannot(1, "Quick Dodge", "more than d6")
	c.Does(1, "Fierce", "1 experience")
	c.Does(1, "Moxie", "2 experience")
	c.Cannot(1, "Agile", "costs 3")
	if ann := inSeason(t, gamecore.SeasonEpisode{Living: c.Members}).called("Ann").record().Character; ann.Skills[brawl].Dice != 2 || ann.Abilities&moxie == 0 {
		t.Errorf("she is %+v", ann)
	}
}

// Covers: experience
func TestMedicalSuppliesBringBackTheHighestInLevelOrAreKept(t *testing.T) {
	s := inSeason(t, gamecore.SeasonEpisode{Living: ruletest.Regulars("Ann student", "Bob mechanic", "Cy drifter", "Di hunter"), Stores: gamecore.Stores{medicalSupplies: 1}})
	s.holds("Cy", 0, plot{Extra: supplies})
	if got := s.Aftermath().Stores[medicalSupplies]; got != 2 {
		t.Errorf("%d are kept", got)
	}
	for _, name := range []string{"Ann", "Bob", "Di"} {
		s.loses(name, true)
	}
	after := s.Aftermath()
	s.FateOf(after, "Bob", gamecore.Alive, "medical supplies")
	s.FateOf(after, "Di", gamecore.Alive, "medical supplies")
	s.FateOf(after, "Ann", gamecore.Walking)
	if got := after.Stores[medicalSupplies]; got != 0 {
		t.Errorf("%d are left", got)
	}
}

// Covers: experience
func TestOnlyTheZombiesVictimsWalkAndALostLeaderIsSucceeded(t *testing.T) {
	s := inSeason(t, gamecore.SeasonEpisode{Living: ruletest.Regulars("Ann drifter", "Bob student", "Cy hunter", "Di student")})
	s.loses("Ann", true)
	s.loses("Di", false)
	after := s.Aftermath()
	s.FateOf(after, "Di", gamecore.AtRest)
	ann, cy := s.FateOf(after, "Ann", gamecore.Walking), s.FateOf(after, "Cy", gamecore.Alive, "Leads the league")

	s = inSeason(t, gamecore.SeasonEpisode{Living: []gamecore.CastMember{cy.CastMember}, Dead: []gamecore.CastMember{ann.CastMember}})
	if !s.Named(zombies, "Ann").InPlay() {
		s.Fail("Ann does not walk")
	}
	s.FateOf(s.Aftermath(), "Cy", gamecore.Alive, "+1 experience")
}
