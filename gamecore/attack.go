package gamecore

// Attack is what sets an attack apart from the others that could be made on its target.
type Attack struct {
	// Weapon names it. Attacks with one weapon differ in their Tweaks, such as "all or nothing".
	Weapon string
	Tweaks []string
	// Costs are what it brings on, each in a word or two, such as "noise".
	Costs []string
	// Price is what they take from its worth, where that is weighed.
	Price float64
}

// Sequel is an answer to a question that an order leads to, such as the blow that
// ends a charge. A player may choose it together with the order.
type Sequel struct {
	Answer  Answer
	Preview Preview
}

// Worth is the expected worth of the outcomes, less the price. It ranks the attacks on one target.
func (p *Preview) Worth() (total float64) {
	for _, c := range p.Odds {
		total += c.P * c.Worth
	}
	return total - p.Attack.Price
}

// Headline returns the chance to show where there is room for only one: that which adds
// most to the worth, or else the first that is good, or else the first.
func (p *Preview) Headline() (best Chance, found bool) {
	for _, c := range p.Odds {
		if !found || best.Bad && !c.Bad || c.Worth > 0 && c.P*c.Worth > best.P*best.Worth {
			best = c
			found = true
		}
	}
	return best, found
}
