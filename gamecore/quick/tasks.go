package quick

import (
	"deadair/gamecore/recipe"
	"deadair/maps"
)

// task is what the living must do. Its words may name the {place}, and a {building} that write has chosen.
type task struct {
	write func(*story)
	turns int
	// poster, if it is empty, is that of the place.
	poster maps.Motif
	// horde is where the fitting starts, as a percentage of what the living cost.
	horde int
	// twists has the recipes that suit it, of which one is added.
	twists                     []recipe.ID
	goal, hordeGoal            string
	titles, synopses, openings []string
}

var anyTwist = []recipe.ID{recipe.Bite, recipe.Weapon, recipe.Captive, recipe.Monster, recipe.Waves}

// tasks is indexed by seed, so a change to its order or its length changes every table.
var tasks = []task{
	{
		write: findKeys, horde: 80, turns: 12, twists: anyTwist,
		goal:      "Search the buildings for the truck's keys, and drive at least three of you away.",
		hordeGoal: "Keep them from the keys, and from the truck.",
		titles:    []string{"No Keys at {place}", "Lost and Found at {place}", "Try the Other Pocket"},
		synopses: []string{
			"There is one truck at {place} with air in its tyres. Its owner stepped indoors for a minute, some days ago, and took the keys.",
			"The truck at the far end of {place} has a full tank and a locked door. Three buildings stand near it. The keys are in one.",
		},
		openings: []string{"Coat hooks, cash drawers, pockets. Do the pockets last.", "Does nobody here know how to hot-wire a truck? No. Of course not."},
	},
	{
		write: fetchFuel, horde: 50, turns: 14, twists: []recipe.ID{recipe.Bite, recipe.Weapon, recipe.Captive},
		goal:      "Bring three cans of fuel to the car, and drive at least three of you away.",
		hordeGoal: "Catch them while they are scattered after the fuel.",
		titles:    []string{"Running Dry at {place}", "Three Gallons Short", "Last Gas at {place}"},
		synopses: []string{
			"The car coasted into {place} on fumes. There are three cans of fuel lying about, no two of them together, and it will take all three.",
			"Somebody at {place} was hoarding fuel, and dropped it a can at a time while running. The car is in the middle of the road.",
		},
		openings: []string{"Three cans. I hate to say it, but we had better split up.", "I said to fill up on Tuesday. I only mention it."},
	},
	{
		write: escortDoctor, horde: 75, turns: 10, twists: []recipe.ID{recipe.Monster, recipe.Waves, recipe.Captive},
		goal:      "Get Doctor Imre to the far end of the road alive.",
		hordeGoal: "Bring down the doctor.",
		titles:    []string{"The Doctor Is Out", "Safe Conduct at {place}", "Second Opinion"},
		synopses: []string{
			"Doctor Imre has three weeks of notes and a theory. The only road to anyone who can use them runs through {place}.",
			"The Army will wait one hour on the far side of {place}. They asked for the doctor by name. They did not ask about the rest of you.",
		},
		openings: []string{"Doctor in the middle. Everybody else is a fender.", "Stay close, Doctor, and don't stop to look at any of them."},
	},
	{
		write: rescueCaptive, horde: 85, turns: 14, twists: []recipe.ID{recipe.Bite, recipe.Weapon, recipe.Monster, recipe.Waves},
		goal:      "Reach the captive in the {building}, and bring them back to where you came in.",
		hordeGoal: "Let them in to the {building}. Do not let them out.",
		titles:    []string{"Somebody Left at {place}", "One More for the Road", "The Light in the Window"},
		synopses: []string{
			"You were past {place} and clear when somebody looked back. A bedsheet is hanging from the {building}, with one word painted on it.",
			"A voice on the CB has been reading out the telephone directory for two days, to stay awake. It is coming from the {building} at {place}.",
		},
		openings: []string{"In, out, and nobody goes shopping.", "If it were one of us in the {building}, we'd want us to be this stupid."},
	},
	{
		write: huntBoss, poster: "giant", horde: 85, turns: 10, twists: []recipe.ID{recipe.Bite, recipe.Weapon, recipe.Captive, recipe.Waves},
		goal:      "Find the Butcher, last seen in the {building}, and bring him down.",
		hordeGoal: "Keep the Butcher on his feet.",
		titles:    []string{"The Butcher of {place}", "Prime Cut", "Closing Time at {place}"},
		synopses: []string{
			"The dead at {place} used to wander. Now they follow a big man in an apron, and each night he leads them a little nearer to your camp.",
			"He had the meat counter for thirty years, and never forgot a customer. He is in the {building} at {place}, and he still hasn't.",
		},
		openings: []string{"Never mind the small ones. We came for the apron.", "He always did have his thumb on the scale."},
	},
	{
		write: holdPoint, horde: 60, turns: 9, twists: []recipe.ID{recipe.Waves, recipe.Monster},
		goal:      "Hold the strongpoint on the road for three turns, with none of the dead in it.",
		hordeGoal: "Keep a foot in the strongpoint.",
		titles:    []string{"The Stand at {place}", "Hold the Line, Caller", "Three Clear Minutes"},
		synopses: []string{
			"The radio gets a signal in just one spot at {place}, which is the middle of the road. The message takes three minutes to send.",
			"A spotter plane is crossing the county. If it sees living people standing still in the open at {place}, it will send help.",
		},
		openings: []string{"We get there, we stand there, and we look as if we meant to.", "Three minutes. I have waited longer for toast."},
	},
	{
		write: meetHelicopter, poster: "mast", horde: 50, turns: 10, twists: []recipe.ID{recipe.Waves, recipe.Monster, recipe.Bite},
		goal:      "Stay alive until the helicopter lands on turn 8, and get at least three of you aboard.",
		hordeGoal: "Be at the landing ground when the helicopter is.",
		titles:    []string{"Last Flight from {place}", "Traffic and Weather", "Standing Room Only"},
		synopses: []string{
			"The traffic helicopter has fuel for one more trip, and its pilot knows a patch of open ground at {place}. You are early.",
			"They said to be at {place} and to listen for rotors. They did not say what to do until then, or how many others would be waiting.",
		},
		openings: []string{"Early. The first time in my life, and it had to be today.", "Keep moving till you hear it. Then run at the noise."},
	},
	{
		write: raidYard, horde: 50, turns: 14, twists: []recipe.ID{recipe.Bite, recipe.Weapon, recipe.Monster},
		goal:      "Work the lever, take the supplies from the yard, and get three of you out with them by the far road.",
		hordeGoal: "Catch them between the lever and the yard.",
		titles:    []string{"Under Lock at {place}", "Civil Defence", "The Yard at {place}"},
		synopses: []string{
			"Civil Defence left a winter's supplies in a locked yard at {place}. For safety, they put the lever a long way from the gate.",
			"There is penicillin behind a brick wall at {place}, and somebody at camp who will not see Friday without it.",
		},
		openings: []string{"Lever, gate, crate, road. Say it back to me.", "Whoever put that lever over there never had to run between the two."},
	},
}

// farewells are for the first of the living to be lost.
var farewells = []string{"Don't look back. I'll do that for all of us, later.", "Close up. We finish this, or that was for nothing.", "Keep going. I'll remember where."}

func findKeys(s *story) {
	s.use(recipe.Keys, s.Middle.Toward(s.WayOut, s.Middle.Dist(s.WayOut)*3/4))
	s.winBy("Drive away with at least three aboard", escaped(maps.Who(living), enough))
}

func fetchFuel(s *story) {
	s.use(recipe.Cans, s.Middle)
	s.winBy("Drive away with at least three aboard", escaped(maps.Who(living), enough))
}

func escortDoctor(s *story) {
	s.exit("The road out", s.WayOut)
	s.use(recipe.Escort, s.WayIn)
	s.winByLatest()
}

func rescueCaptive(s *story) {
	prison := s.Buildings[s.Roll(0, 1)]
	s.building = prison.Name
	s.exit("The way back", s.WayIn)
	s.use(recipe.Captive, prison.Inside)
	if s.err != nil {
		return
	}
	captive := maps.Who(s.Side(living).Posts[0].ID)
	s.winBy("Bring the captive out", escaped(captive, 1))
	s.Triggers = append(s.Triggers, maps.Trigger{
		ID: "too-late", When: []maps.Condition{{Kind: maps.IfLost, Who: captive, Number: 1}},
		Do: []maps.Action{say("", "There is nobody left to bring back."), {Kind: maps.DoEnd, On: true, Side: dead}},
	})
}

func huntBoss(s *story) {
	s.building = s.Buildings[0].Name
	s.use(recipe.Boss, s.Buildings[0].Inside)
}

func holdPoint(s *story) {
	s.use(recipe.Hold, s.Middle)
	s.winByLatest()
}

func meetHelicopter(s *story) {
	s.use(recipe.Helicopter, s.Clearing)
	s.winBy("Get at least three aboard", escaped(maps.Who(living), enough))
}

func raidYard(s *story) {
	s.use(recipe.Gate, s.Clearing)
	if s.err == nil {
		s.exit("The road out", s.WayOut, s.Items[0].ID)
		s.winBy("Get three of you out with the supplies", escaped(maps.Who(living), enough))
	}
}
