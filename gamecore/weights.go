package gamecore

// Weights are what the computer's player values. A ruleset's are in assets/tactics, where
// `go run ./gamecore/ai/fit` writes them. Values are in ten-thousandths of a whole side.
type Weights struct {
	// These are the values of an inch gained: by one on an errand, one who escorts it, one who waits for it at the exit,
	// one who is leaving (for a model of middling worth), one who hunts, and one who has nothing to do but keep out of corners.
	Errand int `toml:"errand"`
	Escort int `toml:"escort"`
	Wait   int `toml:"wait"`
	Leave  int `toml:"leave"`
	Hunt   int `toml:"hunt"`
	Centre int `toml:"centre"`
	// Arrive is the value of getting there, in tenths of an inch.
	Arrive int `toml:"arrive"`
	// EscortGap and HuntGap are how near an escort and a hunter go, in tenths of an inch.
	EscortGap int `toml:"escort_gap"`
	HuntGap   int `toml:"hunt_gap"`
	// Impatience is the percentage that each turn adds to the value of an inch, and Hurry what running out of time adds.
	Impatience int `toml:"impatience"`
	Hurry      int `toml:"hurry"`
	// Toughness is the head start, in tenths of an inch for each hit, that a model has for an errand.
	Toughness int `toml:"toughness"`

	// Danger is the percentage of a model's likely loss that counts. The next six are percentages of that: for an enemy who is a turn
	// further off, is nearer to a friend, or is beyond a wall or on another level; for each enemy after the first; for a
	// model that can still move on; and for one on an errand.
	Danger    int `toml:"danger"`
	Later     int `toml:"later"`
	Shared    int `toml:"shared"`
	Sheltered int `toml:"sheltered"`
	Crowd     int `toml:"crowd"`
	Passing   int `toml:"passing"`
	Carrying  int `toml:"carrying"`
	// Stake is the percentage of a model's worth that comes from the points on it, and not from its hits.
	Stake int `toml:"stake"`

	// Kill is the value of any enemy. Menace adds to it for the harm that one could do next turn, and Bounty for each point on it.
	Kill   int `toml:"kill"`
	Menace int `toml:"menace"`
	Bounty int `toml:"bounty"`
	// Noise is the cost of an attack that draws more of the dead.
	Noise int `toml:"noise"`

	// Stray is the cost of each inch beyond Huddle, in tenths, from the middle of the side.
	Stray  int `toml:"stray"`
	Huddle int `toml:"huddle"`
	// Rally is the cost of ending out of reach of a leader who gives extra goes, and Herd that to the leader of each friend left so.
	Rally int `toml:"rally"`
	Herd  int `toml:"herd"`
	// Risk is the cost of a move that a roll could cut short, and Inertia of any move.
	Risk    int `toml:"risk"`
	Inertia int `toml:"inertia"`
	// Spare is the value of an action that is kept, and Fortify of one that strengthens a shelter.
	Spare   int `toml:"spare"`
	Fortify int `toml:"fortify"`

	// Where only some can act, Rescue and Arms are the percentages of a model's danger and of its blows that count toward its claim.
	Rescue int `toml:"rescue"`
	Arms   int `toml:"arms"`
	// Patience is the danger that a getaway which would win runs for a straggler.
	Patience int `toml:"patience"`
}
