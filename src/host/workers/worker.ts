/** The entry of each worker thread. */
import { adoptNamedKinds } from '../kinds/named.ts';
import { jobs } from './jobs.ts';
import { serve } from './serve.ts';

adoptNamedKinds();
serve(jobs);
