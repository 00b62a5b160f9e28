package skirmish

import "deadair/gamecore"

// checkSolo refuses an opponent that could play none of the sides.
func (c *checker) checkSolo() {
	if c.Solo.Opponent == "" {
		return
	}
	var known []string
	for _, level := range gamecore.Opponents(c.sides) {
		known = append(known, string(level))
	}
	c.require("solo.opponent", "computer level", c.Solo.Opponent, known)
}
