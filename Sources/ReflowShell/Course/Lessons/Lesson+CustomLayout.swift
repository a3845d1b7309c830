extension Lesson {
    static let customLayout: Lesson = Lesson(
        name: "layout",
        text: #"""
            # A Layout of your own answers two questions
            #
            # How large am I, for this proposal? And where does each child go, in the
            # bounds that I was given? Nothing checks that the two answers agree.
            swift
            struct Stairs: Layout {
                func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
                    CGSize(width: proposal.width ?? 300, height: 50 * CGFloat(subviews.count))
                }
                func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
                    let tread = bounds.width / CGFloat(subviews.count)
                    for (index, subview) in subviews.enumerated() {
                        let corner = CGPoint(x: bounds.minX + tread * CGFloat(index), y: bounds.minY + 50 * CGFloat(index))
                        subview.place(at: corner, proposal: ProposedViewSize(width: tread, height: 50))
                    }
                }
            }
            Stairs { Color.red; Color.green; Color.blue }
            end
            ask "At width 210, how wide is each step?"
            width 210
            # The colours take what they are proposed. A child with a fixed frame would
            # not, so a layout should ask each child with `sizeThatFits`.

            exercise
            # `Pile` should put each child below the one before. But it draws them at the
            # top of the screen, and the text after it lands in the wrong place.
            swift
            struct Pile: Layout {
                func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
                    CGSize(width: proposal.width ?? 0, height: 60)
                }
                func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
                    var y: CGFloat = 0
                    for subview in subviews {
                        subview.place(at: CGPoint(x: bounds.minX, y: y), proposal: proposal)
                        y += subview.sizeThatFits(proposal).height
                    }
                }
            }
            struct ContentView: View {
                var tall: CGFloat = 90
                var body: some View {
                    VStack(spacing: 0) {
                        Pile { Color.red.frame(height: 60).id("first"); Color.blue.frame(height: tall) }
                        Text("After")
                        Spacer()
                    }
                }
            }
            end
            check "The children are inside the pile"
            across width 300...440
            expect y first 62
            check "The pile is as tall as its children"
            expect height Pile 150
            set tall 200
            expect height Pile 260
            hint "`bounds` does not start at zero. Begin at `bounds.minY`."
            hint "In `sizeThatFits`, add up `subview.sizeThatFits(proposal).height`."
            solution
            # Both answers now come from the same measurements.
            swift
            struct Pile: Layout {
                func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
                    let heights = subviews.map { $0.sizeThatFits(proposal).height }
                    return CGSize(width: proposal.width ?? 0, height: heights.reduce(0, +))
                }
                func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
                    var y = bounds.minY
                    for subview in subviews {
                        subview.place(at: CGPoint(x: bounds.minX, y: y), proposal: proposal)
                        y += subview.sizeThatFits(proposal).height
                    }
                }
            }
            struct ContentView: View {
                var tall: CGFloat = 90
                var body: some View {
                    VStack(spacing: 0) {
                        Pile { Color.red.frame(height: 60).id("first"); Color.blue.frame(height: tall) }
                        Text("After")
                        Spacer()
                    }
                }
            }
            end

            """#)
}
