package maps

// Example is a small episode that shows one way to tell a story.
type Example struct {
	Entry
	// Shows says which, in a few words.
	Shows string
}

// Examples returns fresh copies of the files in examples/, in the manual's order.
func Examples() []Example {
	example := func(id ID, shows string) Example { return Example{mustEmbed("examples", id), shows} }
	return []Example{
		example("escort", "Escort a named model"),
		example("hold", "Hold a point for three turns"),
		example("waves", "Timed waves"),
		example("gate", "A switch that opens a gate"),
		example("boss", "Kill a boss and end"),
		example("captive", "Rescue a captive who then joins"),
		example("three-cans", "Three cans for one car"),
		example("bite", "A bite that turns its victim"),
		example("helicopter", "A helicopter on turn 8"),
		example("keys", "Keys in one of three shops"),
		example("last-turn", "A random last turn"),
		example("monster", "A monster of one's own"),
		example("weapon", "A weapon of one's own"),
	}
}
