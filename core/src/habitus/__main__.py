from habitus._cli.process import main

main()
