package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// DeploymentPhase is the name of the phase in which a side sets up.
const DeploymentPhase = "Deployment"

// Post is the model of one of a side's posts.
type Post struct {
	Side gamecore.Side `json:"side"`
	// Index is its place among the side's posts in the episode.
	Index int              `json:"index"`
	Model gamecore.ModelID `json:"model"`
}

// AddPosts puts on the board those of a side's posts that always play.
func (s *Scenario) AddPosts(side gamecore.Side) {
	for i, post := range s.game.Terms(side).Posts {
		if post.Unless == "" {
			s.addPost(side, i)
		}
	}
}

// addPost sets a post that waits down at once, so that no rule counts it.
func (s *Scenario) addPost(side gamecore.Side, index int) {
	post := &s.game.Terms(side).Posts[index]
	if s.hasMet(post) {
		return
	}
	id := s.addMember(side, post.Member)
	s.Posts = append(s.Posts, Post{side, index, id})
	if post.Waits {
		s.setDownPost(id, post)
		s.game.Figure(id).Pose(gamecore.Bystander, "", "")
	}
}

func (s *Scenario) setDownPost(id gamecore.ModelID, post *maps.Post) {
	s.game.Emit(gamecore.Event{Kind: gamecore.Placed, Model: id, At: post.At, Level: post.Level, Facing: s.facingAt(s.game.Board.Model(id), post.At)})
}

// addMember puts one model of a cast's entry on the board.
func (s *Scenario) addMember(side gamecore.Side, member maps.Member) gamecore.ModelID {
	member.Count = 1
	id := s.host.AddModel(side, member)
	s.Name(id, member.ID)
	return id
}

// postModel returns the model of one of a side's posts, or zero if it is not in the game.
func (s *Scenario) postModel(side gamecore.Side, index int) gamecore.ModelID {
	for _, p := range s.Posts {
		if p.Side == side && p.Index == index {
			return p.Model
		}
	}
	return 0
}

// Keeps returns the spawn zone that a model keeps open, or nothing.
func (s *Scenario) Keeps(id gamecore.ModelID) maps.ID {
	for _, p := range s.Posts {
		if p.Model == id {
			return s.game.Terms(p.Side).Posts[p.Index].Zone
		}
	}
	return ""
}

// IsPost reports whether a model is one of the episode's posts.
func (s *Scenario) IsPost(id gamecore.ModelID) bool {
	return slices.ContainsFunc(s.Posts, func(p Post) bool { return p.Model == id })
}

// AddCast puts a side's cast and posts on the board, waiting to be deployed.
func (s *Scenario) AddCast(side gamecore.Side) {
	if side == castSide && s.game.Season != nil {
		s.addRegulars()
	} else {
		s.addOwnCast(side)
	}
	s.AddPosts(side)
}

func (s *Scenario) addOwnCast(side gamecore.Side) {
	for _, member := range s.game.Terms(side).Models {
		for range member.Count {
			s.addMember(side, member)
		}
	}
}

// Deploy sets down a side's waiting models as the episode says, for its player to adjust.
// amend, unless it is nil, can change each one's terms.
func (s *Scenario) Deploy(side gamecore.Side, amend func(*Arrival)) {
	s.game.BeginPhase(0, DeploymentPhase, side)
	terms := s.game.Terms(side)
	posts := s.deployPosts(side, terms)
	var arrivals []Arrival
	for m := range s.game.Everyone(side) {
		if m.Posture != gamecore.Waiting {
			continue
		}
		a := s.startingGround(m.ID, &terms.Deploy, len(arrivals), posts)
		if amend != nil {
			amend(&a)
		}
		arrivals = append(arrivals, a)
	}
	s.Arrive(arrivals)
}

// deployPosts sets down a side's posts, but for those that the enemy's choice of ground leaves out.
func (s *Scenario) deployPosts(side gamecore.Side, terms *maps.Side) (posts []gamecore.ModelID) {
	for i, post := range terms.Posts {
		if post.Unless != "" && !s.enemyStartsIn(side, post.Unless) {
			s.addPost(side, i)
		}
		id := s.postModel(side, i)
		if id == 0 || post.Waits {
			continue
		}
		s.setDownPost(id, &post)
		posts = append(posts, id)
		if terms.Deploy.NearPosts > 0 && post.Zone != "" && post.Level == 0 {
			s.LetRearrange(Arrival{Model: id, Zones: []maps.ID{post.Zone}})
		}
	}
	return posts
}

// enemyStartsIn reports whether most of another side's models in play stand in a zone.
func (s *Scenario) enemyStartsIn(side gamecore.Side, zone maps.ID) bool {
	for other := range gamecore.Side(len(s.game.Sides)) {
		lead := 0
		for m := range s.game.InPlay(other) {
			if s.game.Layout.Zone(zone).Holds(m.Base) {
				lead++
			} else {
				lead--
			}
		}
		if other != side && lead > 0 {
			return true
		}
	}
	return false
}

// startingGround says where the nth model of a cast may set up.
func (s *Scenario) startingGround(id gamecore.ModelID, d *maps.Deployment, n int, posts []gamecore.ModelID) Arrival {
	a := Arrival{Model: id, Zones: d.Zones, Apart: d.Apart, Together: d.Together}
	switch {
	case d.NearPosts > 0 && len(posts) > 0:
		a.Zones = nil
		a.Follows = posts[n%len(posts)]
		a.Anchor = s.game.Board.Model(a.Follows).Base
		a.Within = d.NearPosts
	case len(d.Zones) == 0:
		a.Ground = StartingGround
	case d.Evenly:
		a.Zones = []maps.ID{d.Zones[n%len(d.Zones)]}
	case d.Choose && len(d.Zones) > 1:
		a.Zones = d.Zones[:1]
		a.Choice = d.Zones
	}
	return a
}

// InOwnZone reports whether a base is in one of a side's zones, and whether it has any.
func (s *Scenario) InOwnZone(side gamecore.Side, b physics.Base) (in, zoned bool) {
	zones := s.game.Terms(side).Deploy.Zones
	return s.zoneHolding(b, zones) != "", len(zones) > 0
}

// NoteHome records where the first side has set up, and opens any exit that lies across
// the table from there. counts, unless it is nil, says which of its models to go by.
func (s *Scenario) NoteHome(counts func(gamecore.ModelID) bool) {
	var group []physics.Point
	for m := range s.game.InPlay(0) {
		if counts == nil || counts(m.ID) {
			group = append(group, m.Base.At)
		}
	}
	switch zones := s.game.Terms(0).Deploy.Zones; {
	case len(group) > 0:
		s.Home = Centremost(group)
	case len(zones) > 0:
		s.Home = s.game.Layout.Zone(zones[0]).Centre()
	}
	s.OpenGateway()
}

// Centremost returns the spot that is least far from the rest.
func Centremost(spots []physics.Point) physics.Point {
	spread := func(p physics.Point) (sum int) {
		for _, q := range spots {
			sum += int(p.Dist(q))
		}
		return sum
	}
	return slices.MinFunc(spots, func(p, q physics.Point) int { return spread(p) - spread(q) })
}
