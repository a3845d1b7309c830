extension Lesson {
    static let stacks: Lesson = Lesson(
        name: "stacks",
        text: #"""
            # Stacks serve the least flexible child first
            #
            # A stack offers each child an equal share of what is left, starting with the
            # child that can bend the least.
            swift
            HStack(spacing: 0) {
                Color.green.id("any")
                Color.blue.frame(maxWidth: 150).id("capped")
                Color.red.frame(width: 80).id("fixed")
            }
            .frame(height: 90)
            end
            ask "At width 280, how wide is each of the three?"
            width 280
            # The fixed one took its 80, and the other two split the 200 that were left.
            # A higher `layoutPriority` would put a child ahead of that queue.
            why capped

            exercise
            # On a narrow phone both texts are cut. The song matters more than the album:
            # keep its title whole, on the same line, and let the album give way.
            swift
            struct ContentView: View {
                var body: some View {
                    HStack {
                        Text("Lanterns on the Harbour")
                        Text("Songs for the Long Way Home")
                    }
                    .lineLimit(1)
                    .padding(16)
                }
            }
            end
            check "The title is whole"
            across width 300...440
            expect untruncated Lanterns
            check "The album is still there, in the same row"
            across width 300...440
            expect visible "Songs for the Long Way Home"
            expect axis row
            expect no overflow
            hint "`why Lanterns` shows what share the title is offered."
            hint "Give the title `.layoutPriority(1)`."
            solution
            # A child with a higher priority is offered everything that the others can
            # spare, and not just an equal share.
            swift
            struct ContentView: View {
                var body: some View {
                    HStack {
                        Text("Lanterns on the Harbour").layoutPriority(1)
                        Text("Songs for the Long Way Home")
                    }
                    .lineLimit(1)
                    .padding(16)
                }
            }
            end

            """#)
}
