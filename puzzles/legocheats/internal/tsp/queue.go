package tsp

import "math"

// A queue hands out stops, least key first, and each only once. It is a binary
// heap whose keys can be lowered in place, which container/heap does at several
// times the cost.
type queue struct {
	keys   []int32 // by stop: unseen before it is queued, and gone after
	places []int32 // by stop, in the heap
	heap   []int32
}

const unseen, gone = math.MaxInt32, math.MinInt32

func newQueue(stops int) queue {
	return queue{make([]int32, stops), make([]int32, stops), make([]int32, 0, stops)}
}

func (q *queue) reset() {
	q.heap = q.heap[:0]
	for stop := range q.keys {
		q.keys[stop] = unseen
	}
}

func (q *queue) empty() bool { return len(q.heap) == 0 }

// lower gives a stop a lower key, and queues it if it is unseen.
func (q *queue) lower(stop, key int32) {
	if q.keys[stop] == unseen {
		q.places[stop], q.heap = int32(len(q.heap)), append(q.heap, stop)
	}
	q.keys[stop] = key
	q.rise(stop, q.places[stop])
}

func (q *queue) pop() (stop, key int32) {
	stop, last := q.heap[0], q.heap[len(q.heap)-1]
	key, q.keys[stop] = q.keys[stop], gone
	if q.heap = q.heap[:len(q.heap)-1]; q.empty() {
		return stop, key
	}
	// Sink the gap to the bottom, where the last stop most likely belongs.
	gap, size := int32(0), int32(len(q.heap))
	for child := int32(1); child < size; child = 2*gap + 1 {
		if child+1 < size && q.keys[q.heap[child+1]] < q.keys[q.heap[child]] {
			child++
		}
		q.put(q.heap[child], gap)
		gap = child
	}
	q.rise(last, gap)
	return stop, key
}

func (q *queue) rise(stop, place int32) {
	for ; place > 0 && q.keys[stop] < q.keys[q.heap[(place-1)/2]]; place = (place - 1) / 2 {
		q.put(q.heap[(place-1)/2], place)
	}
	q.put(stop, place)
}

func (q *queue) put(stop, place int32) { q.heap[place], q.places[stop] = stop, place }
