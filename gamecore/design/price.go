package design

import "deadair/maps"

const hundredths = 100

// Suggest returns a fair cost for a design: that of another, and the price of every difference from it.
func (b *Book) Suggest(d, from *Design) maps.Ratings {
	total := int(from.Cost)*d.unit + b.worth(d) - b.worth(from)
	return min(max(maps.Ratings((total+d.unit/2)/d.unit), min(from.Cost, 1)), maps.MaxCost)
}

// worth adds up the prices of all that a design has. A weapon with no cost counts for its own worth.
func (b *Book) worth(d *Design) (total int) {
	for _, s := range d.Stats {
		total += s.worth()
	}
	for _, t := range d.Traits {
		if offer := d.Offer(t.ID); offer != nil {
			total += offer.Price * max(t.Rank, 1)
		}
	}
	for _, id := range d.Weapons {
		if weapon := b.Weapon(id); weapon.Priced {
			total += int(weapon.Cost) * hundredths
		} else {
			total += b.worth(weapon)
		}
	}
	return total
}

func (s Stat) worth() int {
	const d6 = 6
	switch n := s.Value.Number; {
	case s.Value.Die > 0:
		return s.Price * n * s.Value.Die / d6
	case s.Roll && n > 0:
		return s.Price * (d6 + 1 - n)
	default:
		return s.Price * n
	}
}
