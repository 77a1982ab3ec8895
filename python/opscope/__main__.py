from opscope._program import main

main()
