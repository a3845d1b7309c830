extension Lesson {
    static let order: Lesson = Lesson(
        name: "order",
        text: #"""
            # Each modifier wraps what is before it
            #
            # A modifier changes nothing in a view. It makes a new view around it, so a
            # chain reads from the inside out.
            swift
            Color.orange
                .frame(width: 120, height: 66)
                .padding(30)
                .border(.blue)
                .id("card")
            end
            ask "Swap the padding and the border. How wide is the blue border then?"
            # The card is still 180 wide, but the border is now drawn inside the padding.
            answer 120
            tweak card move .padding after .border
            expect painted blue width 120
            expect width card 180
            ask "Now put the padding before the frame. How wide is the orange?"
            # The frame offers 120, the padding takes 60 of it, and the colour has the rest.
            answer 60
            tweak card move .padding before .frame
            expect painted orange width 60
            # `inspect` shows each layer: what it was offered, answered and paints.
            inspect card

            exercise
            # The yellow hugs the words. It should reach across the window but for margins
            # of 16, and leave 12 above and below the words. Only the order is wrong.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Continue")
                        .background(.yellow)
                        .padding(.horizontal, 16)
                        .frame(maxWidth: .infinity)
                        .padding(.vertical, 12)
                }
            }
            end
            check "The yellow fills the row, inside the margins"
            across width 402 320 700
            across type large ax3
            match sizes
            hint "A background covers what comes before it. Which modifiers belong inside it?"
            hint "Try `tweak Continue move .background after .frame`. `tweak --write` saves your tweaks."
            solution
            # What gives the yellow its size comes before it, and the margins come after.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Continue")
                        .padding(.vertical, 12)
                        .frame(maxWidth: .infinity)
                        .background(.yellow)
                        .padding(.horizontal, 16)
                }
            }
            end

            pass "The frame comes first"
            swift
            Text("Continue").frame(maxWidth: .infinity).padding(.vertical, 12).background(Color.yellow).padding(.horizontal)
            end
            fail "The margins are yellow too"
            replace ".padding(.horizontal, 16)" ""
            fail "The size is written down"
            replace ".padding(.vertical, 12)" ".frame(width: 370, height: 44.3)"

            """#)
}
