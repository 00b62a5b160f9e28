package checks

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// checkRoom makes sure that every starting model has somewhere to stand.
func (s *checker) checkRoom() {
	for i := range s.forces {
		t := &s.forces[i]
		for j, post := range t.Posts {
			if !s.scene.Fits(physics.Base{At: post.At, Radius: t.posts[j].radius, Level: post.Level}) {
				who := t.posts[j]
				who.name = cmp.Or(post.Name, who.name)
				s.warn(fmt.Sprintf("%s.post[%d]", t.key, j), &post.At, who.size()+" does not fit at its post")
			}
		}
		zones := t.Deploy.Zones
		switch {
		case len(t.cast) == 0, len(zones) == 0 && s.words.StartingGround:
		case len(zones) == 0:
			s.warn(t.key+".deploy", nil, fmt.Sprintf("the %s have no zone to start in, so they may start anywhere", t.ID))
		case !t.Deploy.Evenly:
			s.checkZones(t, t.cast, zones...)
		default:
			for j, zone := range zones {
				var share []model
				for k := j; k < len(t.cast); k += len(zones) {
					share = append(share, t.cast[k])
				}
				s.checkZones(t, share, zone)
			}
		}
		s.checkHuddle(t)
	}
}

func (s *checker) checkZones(t *force, cast []model, zones ...maps.ID) {
	n := pack(&s.scene, cast, t.Deploy.Apart, func(radius physics.Length) []patch { return s.patches(radius, zones...) })
	if n == len(cast) {
		return
	}
	t.cramped = true
	subject := fmt.Sprintf("the zone %q is too small: it has", zones[0])
	if len(zones) > 1 {
		subject = fmt.Sprintf("the zone %q and the others are too small: they have", zones[0])
	}
	room := "no room for any"
	if n > 0 {
		room = fmt.Sprintf("room for about %d", n)
	}
	cause := fmt.Sprintf("%s %s of the %d %s who start there", subject, room, len(cast), t.ID)
	if t.Deploy.Apart > 0 {
		cause += fmt.Sprintf(", %v apart", t.Deploy.Apart)
	}
	key, at := s.zoneAt(zones[0])
	s.warn(key, at, cause)
}

// checkHuddle tries a cast that must start together on an empty table.
func (s *checker) checkHuddle(t *force) {
	// Where the two gaps are close, only a pattern fits, and packing would miss it.
	if t.Deploy.Together == 0 || len(t.cast) < 3 || 2*t.Deploy.Apart > t.Deploy.Together {
		return
	}
	// Points that are all within d of each other lie in a circle of radius d/√3.
	radius := (t.Deploy.Together + 2*t.cast[0].radius) * 3 / 5
	half := min(radius+t.cast[0].radius, maps.MaxTable)
	centre := physics.Point{X: half, Y: half}
	empty := &physics.Scene{Table: physics.NewTable(2*half, 2*half, nil)}
	n := pack(empty, t.cast, t.Deploy.Apart, func(physics.Length) []patch {
		return []patch{{Box: physics.Around(centre).Grown(radius), holds: func(b physics.Base) bool { return within(b.At, centre, radius) }}}
	})
	if n < len(t.cast) {
		s.warn(t.key+".deploy.together", nil, fmt.Sprintf("the %d %s cannot all start within %v of each other", len(t.cast), t.ID, t.Deploy.Together))
	}
}

// pack sets down as many of a cast as it can, each in the first spot with room,
// and says how many that is. Bases of a size must be listed together.
func pack(scene *physics.Scene, cast []model, apart physics.Length, patches func(radius physics.Length) []patch) (count int) {
	if len(cast) == 0 {
		return 0
	}
	reach := 2*cast[0].radius + apart
	placed := newGrid[physics.Base](scene.Table.Size(), reach)
	crowded := func(b physics.Base) bool {
		for other := range placed.in(physics.Around(b.At).Grown(reach)) {
			if within(b.At, other.At, b.Radius+other.Radius+apart-1) {
				return true
			}
		}
		return false
	}
	for len(cast) > 0 {
		p := cast[0]
		left := slices.IndexFunc(cast, func(q model) bool { return q.radius != p.radius })
		if left < 0 {
			left = len(cast)
		}
		cast = cast[left:]
		for b := range standings(scene.Table, p, patches(p.radius)) {
			if crowded(b) || !scene.Fits(b) {
				continue
			}
			placed.add(b.At, b)
			count, left = count+1, left-1
			if left == 0 {
				break
			}
		}
	}
	return count
}

// standings yields the places to try a base in some patches. Its lattice is
// coarser in a larger patch, which keeps the cost of each in bounds.
func standings(table *physics.Table, p model, patches []patch) iter.Seq[physics.Base] {
	const finest, mostSteps = physics.Inch / 8, 400
	return func(yield func(physics.Base) bool) {
		for _, patch := range patches {
			size := patch.Hi.Sub(patch.Lo)
			spots := []iter.Seq[physics.Point]{patch.Lattice(max(finest, min(size.X, size.Y)/mostSteps))}
			if patch.piece != 0 {
				spots = slices.Insert(spots, 0, against(table, patch.piece, p.radius))
			}
			for _, seq := range spots {
				for at := range seq {
					if b := p.base(at); patch.holds(b) && !yield(b) {
						return
					}
				}
			}
		}
	}
}
