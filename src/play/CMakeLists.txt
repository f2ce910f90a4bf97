chimp_module(play USES rules solve deal files LIBRARIES Threads::Threads)
