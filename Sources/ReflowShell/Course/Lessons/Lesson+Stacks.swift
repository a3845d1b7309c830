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
            ask "At width 280, how wide are the green, the blue and the red?"
            # The red took its 80, and the other two split the 200 that were left.
            answer 100 100 80
            width 280
            expect width any 100
            expect width capped 100
            ask "Move the blue to the front of the queue. How wide is the green then?"
            # A higher priority is offered all that the others can spare: here, 200.
            answer 50
            tweak capped .layoutPriority(1)
            expect width any 50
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
            check "The title is whole, and the album is cut on the same line"
            across width 320 300 375 402
            match order
            expect no overflow
            check "Both are whole where there is room"
            width 600
            match order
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

            pass "The album has a lower priority"
            replace ".layoutPriority(1)" ""
            replace 'Home")' 'Home").layoutPriority(-1)'
            pass "The title is fixed at its ideal size"
            replace ".layoutPriority(1)" ".fixedSize()"
            fail "Both wrap"
            replace ".layoutPriority(1)" ""
            replace ".lineLimit(1)" ""
            fail "The type is tiny"
            replace ".lineLimit(1)" ".font(.system(size: 4)).lineLimit(1)"
            fail "The title shrinks"
            replace ".layoutPriority(1)" ".minimumScaleFactor(0.2)"
            fail "The album is always narrow"
            replace 'Home")' 'Home").frame(width: 60)'
            fail "It is a column"
            replace HStack VStack

            """#)
}
