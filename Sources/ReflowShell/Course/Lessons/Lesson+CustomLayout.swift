extension Lesson {
    static let customLayout: Lesson = Lesson(
        name: "layout",
        text: #"""
            # A Layout of your own answers two questions
            #
            # How large am I, for this proposal? And where does each child go?
            swift
            struct Stairs: Layout {
                func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews,
                                  cache: inout ()) -> CGSize {
                    CGSize(width: proposal.width ?? 300, height: 150)
                }
                func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize,
                                   subviews: Subviews, cache: inout ()) {
                    let step = CGSize(width: bounds.width / 3, height: 50)
                    var corner = bounds.origin
                    for subview in subviews {
                        subview.place(at: corner, proposal: ProposedViewSize(step))
                        corner.x += step.width; corner.y += step.height
                    }
                }
            }
            Stairs { Color.red; Color.green; Color.blue.frame(width: 100).id("blue") }
            end
            ask "At width 210, how wide are the red and the blue?"
            # A proposal is only that. Ask a child with `sizeThatFits` what it will take.
            answer 70 100
            width 210
            expect width Color 70
            expect width blue 100

            exercise
            # `Pile` should put each child below the one before. But it draws them at the
            # top of the screen, and the text after it lands on the blue.
            swift
            struct Pile: Layout {
                func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews,
                                  cache: inout ()) -> CGSize {
                    CGSize(width: proposal.width ?? 0, height: 60)
                }
                func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize,
                                   subviews: Subviews, cache: inout ()) {
                    var y: CGFloat = 0
                    for subview in subviews {
                        subview.place(at: CGPoint(x: bounds.minX, y: y),
                                      proposal: proposal)
                        y += subview.sizeThatFits(proposal).height
                    }
                }
            }
            struct ContentView: View {
                var tall: CGFloat = 90
                var body: some View {
                    VStack(spacing: 0) {
                        Pile {
                            Color.red.frame(height: 60).id("first")
                            Color.blue.frame(height: tall)
                        }
                        Text("After")
                        Spacer()
                    }
                }
            }
            end
            check "The children are inside the pile, and the text follows it"
            across width 402 300
            match frames
            check "The pile is as tall as its children, whatever they are"
            set tall 200
            match frames
            hint "`bounds` does not start at zero. Begin at `bounds.minY`."
            hint "In `sizeThatFits`, add up `subview.sizeThatFits(proposal).height`."
            solution
            # Both answers now come from the same measurements.
            swift
            struct Pile: Layout {
                func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews,
                                  cache: inout ()) -> CGSize {
                    let heights = subviews.map { $0.sizeThatFits(proposal).height }
                    return CGSize(width: proposal.width ?? 0,
                                  height: heights.reduce(0, +))
                }
                func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize,
                                   subviews: Subviews, cache: inout ()) {
                    var y = bounds.minY
                    for subview in subviews {
                        subview.place(at: CGPoint(x: bounds.minX, y: y),
                                      proposal: proposal)
                        y += subview.sizeThatFits(proposal).height
                    }
                }
            }
            struct ContentView: View {
                var tall: CGFloat = 90
                var body: some View {
                    VStack(spacing: 0) {
                        Pile {
                            Color.red.frame(height: 60).id("first")
                            Color.blue.frame(height: tall)
                        }
                        Text("After")
                        Spacer()
                    }
                }
            }
            end

            pass "It adds up in a loop"
            replace "let heights = subviews.map { $0.sizeThatFits(proposal).height }" "var total: CGFloat = 0; for view in subviews { total += view.sizeThatFits(proposal).height }"
            replace "heights.reduce(0, +)" total
            fail "The height is written down"
            replace "heights.reduce(0, +)" 150
            fail "It still starts at zero"
            replace "y = bounds.minY" "y: CGFloat = 0"
            fail "It counts on equal heights"
            replace "heights.reduce(0, +)" "heights[0] * CGFloat(heights.count)"

            """#)
}
